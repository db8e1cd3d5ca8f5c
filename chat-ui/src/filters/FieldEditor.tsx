import "./filters.css";
import { useId } from "react";
import type { Field } from "../api/types";
import { ChoiceEditor } from "./ChoiceEditor";
import type { Draft } from "./draft";
import { NameEditor } from "./NameEditor";
import { PeriodEditor } from "./PeriodEditor";
import { RangeEditor } from "./RangeEditor";

export interface EditorProps {
  field: Field;
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** The field stands alone, so it has room to lay its options out. */
  roomy?: boolean;
}

function PlainEditor({ field, draft, onChange }: EditorProps) {
  return (
    <input
      className="input"
      type={field.kind === "integer" ? "number" : "text"}
      min={1}
      aria-label={field.label}
      value={draft.typed}
      onChange={({ target }) => onChange({ ...draft, typed: target.value })}
    />
  );
}

const EDITORS: Record<string, typeof NameEditor> = {
  choice: ChoiceEditor,
  boolean: ChoiceEditor,
  period: PeriodEditor,
  range: RangeEditor,
  integer: PlainEditor,
  text: PlainEditor,
};

export function FieldEditor(props: EditorProps) {
  const { field, draft, onChange } = props;
  const id = useId();
  const Editor = EDITORS[field.kind] ?? NameEditor;
  return (
    <div className="field-editor">
      <span className="field-label">
        {field.label} {field.required && <span className="muted">(required)</span>}
      </span>
      {/* Before the switch in the document, so that a dialog's first focus lands on the value. */}
      <div className="field-value">
        <Editor {...props} />
      </div>
      {field.negatable && (
        <div className="polarity" role="radiogroup" aria-label={`Include or exclude ${field.label}`}>
          {[false, true].map((negated) => (
            <label key={String(negated)}>
              <input
                type="radio"
                name={id}
                checked={draft.negated === negated}
                onChange={() => onChange({ ...draft, negated })}
              />
              {negated ? "is not" : "is"}
            </label>
          ))}
        </div>
      )}
    </div>
  );
}
