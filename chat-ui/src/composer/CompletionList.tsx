import { useEffect } from "react";
import { humanize } from "../format";
import { Avatar } from "../ui/Avatar";
import type { Completion, Completions } from "./useCompletions";

export const LIST_ID = "completions";
export const optionId = (index: number) => `${LIST_ID}-${index}`;

interface Props {
  completions: Completions;
  active: number;
  onHover: (index: number) => void;
  onPick: (item: Completion) => void;
}

export function CompletionList({ completions: { label, items, hint }, active, onHover, onPick }: Props) {
  useEffect(() => {
    document.getElementById(optionId(active))?.scrollIntoView({ block: "nearest" });
  }, [active]);

  if (items.length === 0) {
    return (
      <p className="popup completions hint" role="status">
        {hint}
      </p>
    );
  }
  return (
    // The text box keeps the focus, and drives this list from the keyboard.
    <ul
      id={LIST_ID}
      className="popup completions"
      role="listbox"
      aria-label={label}
      tabIndex={0}
      onMouseDown={(event) => event.preventDefault()}
    >
      {items.map((item, index) => (
        <li
          key={index}
          id={optionId(index)}
          className="option"
          role="option"
          aria-selected={index === active}
          data-highlighted={index === active ? "" : undefined}
          onMouseMove={() => onHover(index)}
          onClick={() => onPick(item)}
        >
          {"tool" in item ? (
            <>
              <span className="command">/{item.tool.command}</span>{" "}
              <span className="muted truncate">{item.tool.description}</span>
            </>
          ) : (
            <>
              <Avatar name={item.suggestion.label} type={item.suggestion.kind} />
              <span className="name truncate">{item.suggestion.label}</span>{" "}
              <span className="muted truncate grow">{item.suggestion.detail}</span>{" "}
              <span className="badge">{humanize(item.suggestion.kind)}</span>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
