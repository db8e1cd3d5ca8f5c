import { Popover } from "@base-ui/react/popover";
import { type ReactNode, useRef, useState } from "react";
import { COMPOSER_ID } from "../composer/focus";

interface Props {
  label: string;
  trigger: ReactNode;
  className: string;
  children: (onDone: () => void) => ReactNode;
}

export function FilterPopover({ label, trigger, className, children }: Props) {
  const popup = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<"closed" | "open" | "applied">("closed");
  return (
    <Popover.Root open={state === "open"} onOpenChange={(open) => setState(open ? "open" : "closed")}>
      <Popover.Trigger className={className}>{trigger}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Positioner className="floating" align="start" sideOffset={6} collisionPadding={8}>
          <Popover.Popup
            ref={popup}
            className="popup filter-popup"
            aria-label={label}
            initialFocus={() => popup.current?.querySelector("input") ?? true}
            // After a change the thread has moved on, and the chip is out of sight.
            finalFocus={(by) => state !== "applied" || (by !== "touch" && document.getElementById(COMPOSER_ID))}
          >
            {children(() => setState("applied"))}
          </Popover.Popup>
        </Popover.Positioner>
      </Popover.Portal>
    </Popover.Root>
  );
}
