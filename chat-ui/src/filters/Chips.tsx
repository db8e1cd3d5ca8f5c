import { useQuery } from "@tanstack/react-query";
import { ListFilter, X } from "lucide-react";
import { toolsQuery } from "../api/queries";
import type { Call, Card, Chip, Field } from "../api/types";
import { useAsk } from "../chat/ask";
import { focusComposer } from "../composer/focus";
import { AddFilter } from "./AddFilter";
import { argumentOf, withArgument } from "./calls";
import { toDraft } from "./draft";
import { FilterForm } from "./FilterForm";
import { FilterPopover } from "./FilterPopover";
import { everydayFirst } from "./order";

export function Chips({ card: { call, chips } }: { card: Card }) {
  const fields = useQuery(toolsQuery).data?.find((tool) => tool.name === call?.tool)?.fields ?? [];
  const addable = everydayFirst(fields).filter(
    (field) => !field.required && (field.negatable || !chips.some((chip) => chip.argument === field.name)),
  );
  if (chips.length === 0 && addable.length === 0) return null;
  return (
    <div className="chips" role="group" aria-label="Filters">
      {chips.map((chip, index) => (
        <ChipView key={index} chip={chip} call={call} field={fields.find(({ name }) => name === chip.argument)} />
      ))}
      {call && addable.length > 0 && (
        <FilterPopover
          label="Add filter"
          className="quiet-button"
          trigger={
            <>
              <ListFilter /> Add filter
            </>
          }
        >
          {(onDone) => <AddFilter call={call} fields={addable} onDone={onDone} />}
        </FilterPopover>
      )}
    </div>
  );
}

function ChipView({ chip, call, field }: { chip: Chip; call: Call | null; field?: Field }) {
  const ask = useAsk();
  const { argument, label, value, negated, without } = chip;
  const words = (
    <>
      <span className="muted">{label}</span> {negated && <span className="negation">not </span>}
      <span className="chip-value truncate" title={value}>
        {value}
      </span>
    </>
  );
  return (
    <span className="chip">
      {call && field ? (
        <FilterPopover label={`Edit filter: ${label}`} className="chip-body" trigger={words}>
          {(onDone) => (
            <FilterForm
              call={withArgument(call, argument, negated, undefined)}
              field={field}
              initial={toDraft(field, argumentOf(call, argument, negated), negated, value)}
              onDone={onDone}
            />
          )}
        </FilterPopover>
      ) : (
        <span className="chip-body">{words}</span>
      )}
      {without && (
        <button
          className="chip-remove"
          aria-label={`Remove filter: ${label}`}
          onClick={() => {
            ask({ question: `Remove the filter “${label}: ${negated ? "not " : ""}${value}”`, call: without });
            focusComposer();
          }}
        >
          <X />
        </button>
      )}
    </span>
  );
}
