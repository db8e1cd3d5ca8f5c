import { Building2, Globe, RefreshCw, Route, Sparkles, SquareSlash } from "lucide-react";
import { useState } from "react";
import { useMe } from "../api/queries";
import type { Turn } from "../api/types";
import { formatWhen } from "../format";
import { AiRunDialog } from "./AiRunDialog";
import { useAsk } from "./ask";
import { Rating } from "./Rating";

const ICONS = { planner: Route, command: SquareSlash, language_model: Sparkles };

export function Provenance({ turn, isLatest }: { turn: Turn; isLatest: boolean }) {
  const me = useMe();
  const ask = useAsk();
  const [open, setOpen] = useState(false);
  const { kind, name, external } = turn.produced_by;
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
      {(external || kind === "language_model") && (
        <span className="whereabouts">
          {external ? <Globe /> : <Building2 />} {external ? "Sent to an external provider" : "Stayed in-house"}
        </span>
      )}
      {isLatest && kind === "language_model" && (
        <button
          className="quiet-button"
          onClick={() => ask({ question: turn.question, use_language_model: true, regenerates: turn.id })}
        >
          <RefreshCw /> Regenerate
        </button>
      )}
      {me.language_model && kind === "planner" && (
        <button className="quiet-button" onClick={() => ask({ question: turn.question, use_language_model: true })}>
          <Sparkles /> Ask {me.language_model} instead
        </button>
      )}
      <Rating turn={turn} />
      <time dateTime={turn.created_at}>{formatWhen(turn.created_at, me.time_zone)}</time>
      {open && <AiRunDialog id={turn.ai_run_id} producer={turn.produced_by} onClose={() => setOpen(false)} />}
    </div>
  );
}
