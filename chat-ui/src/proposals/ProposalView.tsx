import "./proposal.css";
import { Link } from "@tanstack/react-router";
import { CircleCheck, EyeOff, FilePen } from "lucide-react";
import { useMe } from "../api/queries";
import type { Proposal } from "../api/types";
import { formatNumber } from "../format";
import { useInView } from "../ui/useInView";
import { When } from "../ui/When";
import { Approvals } from "./Approvals";
import { Decision, Setback } from "./Decision";
import { State } from "./State";
import { StepView } from "./StepView";
import { isOpen, type Live, useProposal } from "./useProposal";

const FINAL: Proposal["state"][] = ["undone", "dismissed", "replaced"];

export function ProposalView({ card: given }: { card: Proposal }) {
  const [watch, inView] = useInView();
  const live = useProposal(given, (known = given) => inView && !FINAL.includes(known.state));
  const { card } = live;
  if (live.gone) {
    return (
      <p className="restricted">
        <EyeOff /> You can no longer see this proposal.
      </p>
    );
  }
  return (
    <div ref={watch} className="card proposal" data-kind="proposal" data-state={card.state}>
      <div className="card-header">
        {card.state === "done" ? <CircleCheck /> : <FilePen />}
        <h3 className="grow">{card.steps.length > 1 ? `${card.steps.length} steps, all or nothing` : card.title}</h3>
        <State live={live} />
      </div>
      <Reason card={card} />
      <Details live={live} />
      <div className="proposal-footer">
        <Setback live={live} />
        <Decision live={live} />
        <p className="muted">
          <Standing live={live} />
        </p>
      </div>
    </div>
  );
}

export function Details({ live }: { live: Live }) {
  const { steps } = live.card;
  return (
    <>
      {steps.map((step, at) => (
        <StepView key={at} step={step} number={steps.length > 1 ? at + 1 : undefined} live={live} />
      ))}
      <Approvals card={live.card} />
    </>
  );
}

function Reason({ card: { requester, reason } }: { card: Proposal }) {
  const mine = useMe().id === requester?.id;
  if (mine && !reason) return null;
  return (
    <div className="proposal-reason">
      <p className="muted">{mine ? "Your message" : requester ? `Requested by ${requester.label}` : "Why"}</p>
      {reason && <blockquote dir="auto">{reason}</blockquote>}
    </div>
  );
}

function Standing({ live: { card, kept, subjects } }: { live: Live }) {
  if (isOpen(card)) {
    return (
      <>
        Expires <When iso={card.expires_at} />
      </>
    );
  }
  switch (card.state) {
    case "done":
      return kept < subjects.length
        ? `Changed for ${formatNumber(kept)} of ${formatNumber(subjects.length)}, and recorded.`
        : "Changed, and recorded.";
    case "undone":
      return "Changed back. Both changes stay in the history.";
    case "replaced":
      return card.replaced_by ? (
        <>
          A{" "}
          <Link to="." search={{ open: `proposal.${card.replaced_by}` }}>
            newer draft
          </Link>{" "}
          took its place.
        </>
      ) : (
        "It no longer applies, so nothing changed."
      );
    case "expired":
      return "It was not confirmed in time, so nothing changed.";
    default:
      return "Nothing changed.";
  }
}
