import type { ComponentProps } from "react";

interface Props extends Omit<ComponentProps<"button">, "onClick"> {
  busy?: boolean;
  onAct: () => void;
}

/** It ignores the second half of a double click, which may land on whatever replaced the button that took the first. */
export function ActButton({ busy, onAct, className = "button", ...button }: Props) {
  return (
    <button
      type="button"
      className={className}
      aria-disabled={busy || undefined}
      onClick={({ detail }) => busy || detail > 1 || onAct()}
      {...button}
    />
  );
}
