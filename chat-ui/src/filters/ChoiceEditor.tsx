import { useId } from "react";
import { humanize } from "../format";
import { ANY, type Picked } from "./draft";
import type { EditorProps } from "./FieldEditor";

// To the server "no" is the same as no filter, so the opposite of yes is "is not".
const YES = [{ value: "true", label: "Yes" }];

export function ChoiceEditor({ field, draft, onChange, roomy }: EditorProps) {
  const name = useId();
  const options =
    field.kind === "boolean"
      ? YES
      : field.choices.filter((value) => value !== ANY).map((value) => ({ value, label: humanize(value) }));
  const isPicked = (option: Picked) => draft.picked.some(({ value }) => value === option.value);
  const keep = (wanted: (option: Picked) => boolean) => onChange({ ...draft, picked: options.filter(wanted) });

  const boxes = field.multiple || field.kind === "boolean";
  if (!boxes && !roomy) {
    return (
      <select
        className="input"
        aria-label={field.label}
        value={draft.picked[0]?.value ?? ""}
        onChange={({ target }) => keep(({ value }) => value === target.value)}
      >
        <option value="">Not set</option>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    );
  }
  return (
    <div className="pills" role="group" aria-label={field.label}>
      {options.map((option) => (
        <label key={option.value} className="pill">
          <input
            type={boxes ? "checkbox" : "radio"}
            name={name}
            checked={isPicked(option)}
            onChange={({ target }) =>
              keep((other) => (other === option ? target.checked : field.multiple && isPicked(other)))
            }
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
