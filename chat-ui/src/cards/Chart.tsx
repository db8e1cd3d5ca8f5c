import "./chart.css";
import { ChevronDown } from "lucide-react";
import { type CSSProperties, useState } from "react";
import type { CardOf } from "../api/types";
import { formatNumber, humanize } from "../format";

const BARS_AT_FIRST = 12;
const MOST_COLUMNS = 16;

/** A chart is a description list drawn with CSS, so every figure is readable without seeing it. */
export function Chart({ card }: { card: CardOf<"chart"> }) {
  const upright = card.over_time && card.bars.length > 2 && card.bars.length <= MOST_COLUMNS;
  const [expanded, setExpanded] = useState(upright || card.bars.length <= BARS_AT_FIRST + 2);
  if (card.bars.length === 0) return <p className="card-empty">Nothing matches. Try removing a filter.</p>;

  const largest = Math.max(...card.bars.map(({ value }) => value)) || 1;
  const caption = `${humanize(card.unit)} by ${card.axis.toLowerCase()}`;
  const bars = expanded ? card.bars : card.bars.slice(0, BARS_AT_FIRST);
  return (
    <>
      <div className="chart">
        {caption.toLowerCase() !== card.title.toLowerCase() && <p className="chart-caption">{caption}</p>}
        <dl className={upright ? "bars upright" : "bars"}>
          {bars.map(({ label, value }, index) => (
            <div key={index} style={{ "--share": Math.max(value, 0) / largest } as CSSProperties}>
              <dt title={label}>{label}</dt>
              <dd>{formatNumber(value)}</dd>
            </div>
          ))}
        </dl>
      </div>
      {!expanded && (
        <div className="card-footer">
          <span>
            Showing {bars.length} of {formatNumber(card.bars.length)}
          </span>
          <button className="quiet-button" onClick={() => setExpanded(true)}>
            <ChevronDown /> Show all
          </button>
        </div>
      )}
    </>
  );
}
