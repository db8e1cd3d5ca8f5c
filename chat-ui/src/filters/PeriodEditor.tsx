import { humanize } from "../format";
import type { EditorProps } from "./FieldEditor";

const PRESETS = ["today", "this week", "last week", "this month", "last month", "last 30 days", "this year"];

export function PeriodEditor({ field, draft, onChange, roomy }: EditorProps) {
  return (
    <>
      <input
        className="input"
        aria-label={field.label}
        placeholder={["day", "deadline"].includes(field.name) ? "Thursday, 12 March…" : "last month, since 10 March…"}
        maxLength={100}
        value={draft.typed}
        onChange={({ target }) => onChange({ ...draft, typed: target.value })}
      />
      {roomy && (
        <div className="pills">
          {PRESETS.map((typed) => (
            <button
              key={typed}
              type="button"
              className="pill"
              aria-pressed={draft.typed === typed}
              onClick={() => onChange({ ...draft, typed })}
            >
              {humanize(typed)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
