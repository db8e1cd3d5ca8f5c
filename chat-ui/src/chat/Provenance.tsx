import { Route, Sparkles, SquareSlash } from "lucide-react";
import { useState } from "react";
import { useMe } from "../api/queries";
import type { Turn } from "../api/types";
import { formatWhen } from "../format";
import { AiRunDialog } from "./AiRunDialog";
import { useAsk } from "./ask";

const ICONS = { planner: Route, command: SquareSlash, language_model: Sparkles };

export function Provenance({ turn }: { turn: Turn }) {
  const me = useMe();
  const ask = useAsk();
  const [open, setOpen] = useState(false);
  const { kind, name } = turn.produced_by;
  const Icon = ICONS[kind];
  return (
    <div className="turn-footer">
      <button
        className="quiet-button"
        aria-haspopup="dialog"
        aria-label={`${name}: how this was answered`}
        title="How this was answered"
        onClick={() => setOpen(true)}
      >
        <Icon /> {name}
      </button>
      {me.language_model && kind === "planner" && (
        <button className="quiet-button" onClick={() => ask({ question: turn.question, use_language_model: true })}>
          <Sparkles /> Ask {me.language_model} instead
        </button>
      )}
      <time dateTime={turn.created_at}>{formatWhen(turn.created_at, me.time_zone)}</time>
      {open && <AiRunDialog id={turn.ai_run_id} producer={turn.produced_by} onClose={() => setOpen(false)} />}
    </div>
  );
}
