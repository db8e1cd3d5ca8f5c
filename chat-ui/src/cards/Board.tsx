import "./board.css";
import type { CardOf } from "../api/types";
import { useAsk } from "../chat/ask";
import { formatNumber } from "../format";
import { RecordLink } from "../panel/RecordLink";
import { Stage } from "./Badges";

const ITEMS_IN_A_LANE = 6;

export function Board({ card }: { card: CardOf<"board"> }) {
  const ask = useAsk();
  return (
    <div className="board" role="group" aria-label={card.title} tabIndex={0}>
      {card.lanes.map(({ label, total, items, everyone }) => (
        <div key={label} className="lane">
          <h3>
            <Stage name={label} /> <span className="muted">{formatNumber(total)}</span>
          </h3>
          {total === 0 && <p className="lane-empty">Nobody</p>}
          <ul>
            {items.slice(0, ITEMS_IN_A_LANE).map((item) => (
              <li key={item.id}>
                <RecordLink to={item} className="lane-item two-lines">
                  <span>{item.label}</span> <span>{item.detail}</span>
                </RecordLink>
              </li>
            ))}
          </ul>
          {items.length > 0 && total > Math.min(items.length, ITEMS_IN_A_LANE) && (
            <button
              className="quiet-button"
              onClick={() => ask({ question: `Everyone in ${label} for ${card.ref.label}`, call: everyone })}
            >
              Show all {formatNumber(total)}
              <span className="visually-hidden"> in {label}</span>
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
