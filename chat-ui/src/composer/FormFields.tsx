import { ChevronDown } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { FieldEditor } from "../filters/FieldEditor";
import { arranged } from "../filters/order";
import { count } from "../format";
import { type Form, isFilled } from "./form";

export function FormFields({ form, onChange }: { form: Form; onChange: (form: Form) => void }) {
  const [likely, others] = arranged(form.tool);
  const [given] = useState(others.filter((field) => form.rows.some((row) => row.field === field && isFilled(row))));
  const [showAll, setShowAll] = useState(false);
  const grid = useRef<HTMLDivElement>(null);
  const rest = others.filter((field) => !given.includes(field));

  function showRest() {
    const before = grid.current?.childElementCount ?? 0;
    flushSync(() => setShowAll(true));
    grid.current?.children[before]?.querySelector<HTMLElement>("input, select, textarea")?.focus();
  }

  return (
    <div className="form-fields">
      <div className="command-fields" ref={grid}>
        {[...likely, ...given, ...(showAll ? rest : [])].flatMap((field) =>
          form.rows.map(
            (row, at) =>
              row.field === field && (
                <FieldEditor
                  key={at}
                  {...row}
                  onChange={(draft) => onChange({ ...form, rows: form.rows.with(at, { field, draft }) })}
                />
              ),
          ),
        )}
      </div>
      {!showAll && rest.length > 0 && (
        <button type="button" className="quiet-button" onClick={showRest}>
          <ChevronDown /> {count(rest.length, "more field")}
        </button>
      )}
    </div>
  );
}
