import { Dialog } from "@base-ui/react/dialog";
import type { ReactNode } from "react";

interface Props {
  label: string;
  side: "left" | "right";
  onClose: () => void;
  children: ReactNode;
}

/** What a column of the layout becomes when the window is too narrow for it. */
export function Sheet({ label, side, onClose, children }: Props) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Backdrop className="scrim" />
        <Dialog.Popup className={`sheet ${side}`} aria-label={label}>
          {children}
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
