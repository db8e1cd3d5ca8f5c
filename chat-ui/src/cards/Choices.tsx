import { ArrowRight } from "lucide-react";
import type { CardOf } from "../api/types";
import { useAsk } from "../chat/ask";
import { focusComposer } from "../composer/focus";
import { Avatar } from "../ui/Avatar";

export function Choices({ card }: { card: CardOf<"choices"> }) {
  const ask = useAsk();
  return (
    <ul className="card choices" data-kind="choices" aria-label={card.title}>
      {card.choices.map(({ label, detail, ref, call }, index) => (
        <li key={index}>
          <button
            onClick={() => {
              ask({ question: label, call });
              focusComposer();
            }}
          >
            {ref && <Avatar name={ref.label} type={ref.type} />}
            <span className="two-lines">
              <span>{label}</span> <span>{detail}</span>
            </span>
            <ArrowRight />
          </button>
        </li>
      ))}
    </ul>
  );
}
