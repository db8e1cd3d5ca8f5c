import { useId } from "react";
import { humanize } from "../format";
import type { Picked } from "./draft";
import type { EditorProps } from "./FieldEditor";

const YES_OR_NO = [
  { value: "true", label: "Yes" },
  { value: "false", label: "No" },
];

export function ChoiceEditor({ field, draft, onChange, roomy }: EditorProps) {
  const name = useId();
  const options =
    field.kind === "boolean" ? YES_OR_NO : field.choices.map((value) => ({ value, label: humanize(value) }));
  const isPicked = (option: Picked) => draft.picked.some(({ value }) => value === option.value);
  const keep = (wanted: (option: Picked) => boolean) => onChange({ ...draft, picked: options.filter(wanted) });

  if (!field.multiple && !roomy) {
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
            type={field.multiple ? "checkbox" : "radio"}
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
