import { type SubmitEvent, useState } from "react";
import { useAsk } from "../chat/ask";
import { Modal } from "../ui/Modal";
import { callOf, type Form, isComplete, wordsOf } from "./form";
import { FormFields } from "./FormFields";

/** A shortcut gives it a `title`, in place of the command's. */
export function CommandForm({ initial, title, onClose }: { initial: Form; title?: string; onClose: () => void }) {
  const ask = useAsk();
  const [form, setForm] = useState(initial);
  const { tool } = form;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    ask({ question: wordsOf(form), call: callOf(form) });
    onClose();
  }

  return (
    <Modal title={title ?? `/${tool.command}`} description={title ? undefined : tool.description} onClose={onClose}>
      <form className="command-form" onSubmit={submit}>
        <FormFields form={form} onChange={setForm} />
        <div className="actions">
          {tool.proposes && <span className="muted grow">Nothing changes until you confirm.</span>}
          <button className="button primary" disabled={!isComplete(form)}>
            {tool.proposes ? "Preview" : "Run"}
          </button>
        </div>
      </form>
    </Modal>
  );
}
