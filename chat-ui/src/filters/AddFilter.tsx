import { Autocomplete } from "@base-ui/react/autocomplete";
import { useState } from "react";
import type { Call, Field } from "../api/types";
import { EMPTY } from "./draft";
import { FilterForm } from "./FilterForm";

export function AddFilter({ call, fields, onDone }: { call: Call; fields: Field[]; onDone: () => void }) {
  const [field, setField] = useState<Field | null>(null);
  if (field) return <FilterForm call={call} field={field} initial={EMPTY} onDone={onDone} />;
  return (
    <Autocomplete.Root
      items={fields}
      inline
      open
      autoHighlight="always"
      itemToStringValue={(item: Field) => item.label}
    >
      <Autocomplete.Input className="field-search" aria-label="Filter by" placeholder="Filter by…" />
      <Autocomplete.Empty className="hint">No such filter.</Autocomplete.Empty>
      <Autocomplete.List className="field-options" aria-label="Filters">
        {(item: Field) => (
          <Autocomplete.Item key={item.name} value={item} className="option" onClick={() => setField(item)}>
            {item.label}
          </Autocomplete.Item>
        )}
      </Autocomplete.List>
    </Autocomplete.Root>
  );
}
