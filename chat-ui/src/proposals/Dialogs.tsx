import { useQuery } from "@tanstack/react-query";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { toolsQuery } from "../api/queries";
import type { Call, Field, Proposal, Tool } from "../api/types";
import { useAsk } from "../chat/ask";
import { callOf, isComplete, labelsOf, openForm, wordsOf } from "../composer/form";
import { FormFields } from "../composer/FormFields";
import { EMPTY } from "../filters/draft";
import { NameEditor } from "../filters/NameEditor";
import { Failure } from "../ui/Failure";
import { Modal } from "../ui/Modal";
import type { Live, Verdict } from "./useProposal";

const MAX_COMMENT = 2000;
const APPROVERS = { name: "approvers", label: "Approvers", kind: "colleague", multiple: true } as Field;

interface Props {
  live: Live;
  onClose: () => void;
}

interface VerdictProps extends Props {
  title: string;
  button: string;
  className?: string;
  /** Null while something that it needs is missing. */
  verdict: Verdict | null;
  children: ReactNode;
}

function VerdictDialog({ live, onClose, title, button, className = "primary", verdict, children }: VerdictProps) {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (verdict && !live.busy) live.act(verdict, { onSuccess: onClose });
  }
  return (
    <Modal title={title} description={live.card.title} onClose={onClose}>
      <form className="stacked-form" onSubmit={submit}>
        {children}
        <Failure error={live.error} />
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button className={`button ${className}`} disabled={!verdict}>
            {live.busy && <span className="spinner" />} {button}
          </button>
        </div>
      </form>
    </Modal>
  );
}

function Comment({ label, value, onChange }: { label: string; value: string; onChange: (text: string) => void }) {
  return (
    <label className="labelled">
      {label}
      <textarea
        className="input"
        dir="auto"
        rows={3}
        maxLength={MAX_COMMENT}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

export function SendDialog(props: Props) {
  const [who, setWho] = useState(EMPTY);
  const [message, setMessage] = useState("");
  const approvers = who.picked.map(({ value }) => value);
  const ready = approvers.length > 0 && !who.typed.trim();
  return (
    <VerdictDialog
      {...props}
      title="Ask for approval"
      button="Send"
      verdict={ready ? { verb: "send", approvers, message: message.trim() } : null}
    >
      <div className="labelled">
        <span>
          Approvers <span className="muted">(they decide in this order)</span>
        </span>
        <NameEditor field={APPROVERS} draft={who} onChange={setWho} />
      </div>
      <Comment label="Message (optional)" value={message} onChange={setMessage} />
    </VerdictDialog>
  );
}

export function DeclineDialog(props: Props) {
  const [typed, setTyped] = useState("");
  const comment = typed.trim();
  return (
    <VerdictDialog
      {...props}
      title="Decline this request"
      button="Decline"
      className="primary destructive"
      verdict={comment ? { verb: "decline", comment } : null}
    >
      <Comment label={`Tell ${props.live.card.requester?.label ?? "them"} why`} value={typed} onChange={setTyped} />
    </VerdictDialog>
  );
}

export function CommentDialog(props: Props) {
  const [typed, setTyped] = useState("");
  return (
    <VerdictDialog
      {...props}
      title="Approve with a comment"
      button={props.live.card.confirm_label}
      verdict={{ verb: "confirm", comment: typed.trim() }}
    >
      <Comment label="Comment" value={typed} onChange={setTyped} />
    </VerdictDialog>
  );
}

const callsOf = ({ call }: Proposal) => (call?.arguments.steps ?? []) as Call[];

/** The tools of a proposal's steps, or null if one has no form for this person. */
export function useStepTools(card: Proposal) {
  const offered = useQuery(toolsQuery).data ?? [];
  const tools = callsOf(card).flatMap((call) => offered.filter(({ name }) => name === call.tool));
  return tools.length === callsOf(card).length && tools.some(({ fields }) => fields.length > 0) ? tools : null;
}

export function EditDialog({ live: { card }, tools, onClose }: Props & { tools: Tool[] }) {
  const ask = useAsk();
  const [forms, setForms] = useState(() => {
    const labels = labelsOf(card.steps.flatMap(({ lines }) => lines.flatMap(({ ref }) => ref ?? [])));
    return tools.map((tool, at) => openForm(tool, callsOf(card)[at], labels));
  });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const edited = { ...card.call?.arguments, steps: forms.map(callOf), replaces: card.id };
    ask({ question: forms.map(wordsOf).join("\n"), call: { tool: "propose", arguments: edited } });
    onClose();
  }

  return (
    <Modal title="Edit the draft" description={card.title} onClose={onClose}>
      <form className="command-form" onSubmit={submit}>
        {forms.map((form, at) => (
          <fieldset key={at} className="step-form">
            <legend className={forms.length > 1 ? "step-summary" : "visually-hidden"}>
              <span className="step-number">{at + 1}</span> /{form.tool.command}
            </legend>
            <FormFields form={form} onChange={(next) => setForms(forms.with(at, next))} />
          </fieldset>
        ))}
        <div className="actions">
          <span className="muted grow">The new draft replaces this one.</span>
          <button className="button primary" disabled={!forms.every(isComplete)}>
            Preview
          </button>
        </div>
      </form>
    </Modal>
  );
}
