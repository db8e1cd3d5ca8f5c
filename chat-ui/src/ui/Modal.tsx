import { Dialog } from "@base-ui/react/dialog";
import { X } from "lucide-react";
import { type ReactNode, useRef } from "react";

interface Props {
  title: string;
  description?: string;
  onClose: () => void;
  children: ReactNode;
}

export function Modal({ title, description, onClose, children }: Props) {
  const popup = useRef<HTMLDivElement>(null);
  // A form that opens half filled in starts where there is something left to say.
  const firstBlank = () => popup.current?.querySelector<HTMLElement>("[data-blank] :is(input, select, textarea)");
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Backdrop className="scrim" />
        <Dialog.Popup ref={popup} className="modal" initialFocus={(by) => (by !== "touch" && firstBlank()) || true}>
          <div>
            <Dialog.Title>{title}</Dialog.Title>
            {description && <Dialog.Description className="muted">{description}</Dialog.Description>}
          </div>
          {children}
          <Dialog.Close className="icon-button modal-close" aria-label="Close">
            <X />
          </Dialog.Close>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
