import { ChevronDown } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import type { Call, Field, Tool } from "../api/types";
import { useAsk } from "../chat/ask";
import { withFilter } from "../filters/calls";
import { describe, type Draft, EMPTY, toArgument } from "../filters/draft";
import { FieldEditor } from "../filters/FieldEditor";
import { everydayFirst } from "../filters/order";
import { Modal } from "../ui/Modal";

const FIELDS_AT_FIRST = 6;

export function CommandForm({ tool, onClose }: { tool: Tool; onClose: () => void }) {
  const ask = useAsk();
  const [drafts, setDrafts] = useState<Record<string, Draft>>({});
  const [showAll, setShowAll] = useState(tool.fields.length <= FIELDS_AT_FIRST + 2);

  const draftOf = (field: Field) => drafts[field.name] ?? EMPTY;
  const shown = everydayFirst(tool.fields).filter(
    (field, index) => showAll || field.required || index < FIELDS_AT_FIRST,
  );
  const filled = tool.fields.filter((field) => toArgument(field, draftOf(field)) !== undefined);
  const complete = tool.fields.every((field) => !field.required || filled.includes(field));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const bare: Call = { tool: tool.name, arguments: {} };
    const call = filled.reduce((call, field) => withFilter(call, field, draftOf(field)), bare);
    const words = filled.map((field) => describe(field, draftOf(field))).join("; ");
    ask({ question: `/${tool.command} ${words}`.trim(), call });
    onClose();
  }

  return (
    <Modal title={`/${tool.command}`} description={tool.description} onClose={onClose}>
      <form className="command-form" onSubmit={submit}>
        <div className="command-fields">
          {shown.map((field) => (
            <FieldEditor
              key={field.name}
              field={field}
              draft={draftOf(field)}
              onChange={(draft) => setDrafts((before) => ({ ...before, [field.name]: draft }))}
            />
          ))}
        </div>
        <div className="actions">
          {shown.length < tool.fields.length && (
            <button type="button" className="quiet-button" onClick={() => setShowAll(true)}>
              <ChevronDown /> {tool.fields.length - shown.length} more fields
            </button>
          )}
          <button className="button primary" disabled={!complete}>
            Run
          </button>
        </div>
      </form>
    </Modal>
  );
}
