import { humanize } from "../format";
import type { Bound } from "./draft";
import type { EditorProps } from "./FieldEditor";

const ENDS: { name: string; inclusive: Bound; exclusive: Bound }[] = [
  { name: "lower", inclusive: "at_least", exclusive: "over" },
  { name: "upper", inclusive: "at_most", exclusive: "under" },
];

export function RangeEditor({ field, draft, onChange }: EditorProps) {
  return ENDS.map(({ name, inclusive, exclusive }) => {
    const bound = exclusive in draft.bounds ? exclusive : inclusive;
    const limit = draft.bounds[bound] ?? "";
    const others = Object.entries(draft.bounds).filter(([other]) => other !== inclusive && other !== exclusive);
    const set = (to: string, value: string) =>
      onChange({ ...draft, bounds: { ...Object.fromEntries(others), [to]: value } });
    return (
      <div key={name} className="inline-form">
        <select
          className="input"
          aria-label={`${field.label}, kind of ${name} limit`}
          value={bound}
          onChange={({ target }) => set(target.value, limit)}
        >
          <option value={inclusive}>{humanize(inclusive)}</option>
          <option value={exclusive}>{humanize(exclusive)}</option>
        </select>
        <input
          className="input"
          type="number"
          min={0}
          step="any"
          aria-label={`${field.label}, ${name} limit`}
          value={limit}
          onChange={({ target }) => set(bound, target.value)}
        />
        <span className="unit">{field.unit}</span>
      </div>
    );
  });
}
