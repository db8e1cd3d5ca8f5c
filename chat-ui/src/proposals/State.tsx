import { useEffect, useRef } from "react";
import type { Proposal } from "../api/types";
import type { Live } from "./useProposal";

const STATES: Record<Proposal["state"], [tone: string, label: string]> = {
  draft: ["accent", "Draft"],
  awaiting: ["amber", "Awaiting approval"],
  done: ["green", "Done"],
  undone: ["", "Undone"],
  dismissed: ["", "Dismissed"],
  declined: ["red", "Declined"],
  replaced: ["", "Replaced"],
  expired: ["", "Expired"],
};

/** It takes the focus when the button that was pressed has gone, so that a second Enter does nothing. */
export function State({ live: { card, acted, stale } }: { live: Live }) {
  const badge = useRef<HTMLSpanElement>(null);
  const suggested = card.state === "awaiting" && !card.requester;
  const [tone, label] = stale ? ["amber", "Changed"] : suggested ? ["accent", "Suggested"] : STATES[card.state];
  useEffect(() => {
    if ((acted || stale) && document.activeElement === document.body) badge.current?.focus({ preventScroll: true });
  }, [acted, stale, card.state]);
  return (
    <span ref={badge} className={`badge state ${tone}`} role="status" tabIndex={-1}>
      {label}
    </span>
  );
}
