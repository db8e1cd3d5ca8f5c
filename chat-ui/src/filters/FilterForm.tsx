import { useEffect, useRef, useState } from "react";
import type { Call, Field } from "../api/types";
import { useAsk } from "../chat/ask";
import { withFilter } from "./calls";
import { describe, type Draft, toArgument } from "./draft";
import { FieldEditor } from "./FieldEditor";

interface Props {
  /** The card's call, without the filter that is being edited. */
  call: Call;
  field: Field;
  initial: Draft;
  onDone: () => void;
}

export function FilterForm({ call, field, initial, onDone }: Props) {
  const ask = useAsk();
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState(initial);

  useEffect(() => form.current?.querySelector("input")?.focus({ preventScroll: true }), []);

  return (
    <form
      ref={form}
      className="filter-form"
      onSubmit={(event) => {
        event.preventDefault();
        ask({ question: describe(field, draft), call: withFilter(call, field, draft) });
        onDone();
      }}
    >
      <FieldEditor field={field} draft={draft} onChange={setDraft} roomy />
      <div className="actions">
        <button className="button primary" disabled={toArgument(field, draft) === undefined}>
          Apply
        </button>
      </div>
    </form>
  );
}
