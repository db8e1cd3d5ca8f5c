import type { CardOf } from "../api/types";
import { offersFor } from "./offers";
import { Shortcuts, useTools } from "./Shortcuts";

const ENDED = ["rejected", "withdrawn", "hired"];

/** A job states its status. A candidate's applications are badged with how they ended, or else with their stage. */
function statusesOf({ ref, facts, sections }: CardOf<"record">) {
  if (ref.type !== "candidate") return facts.flatMap(({ format, value }) => (format === "status" ? String(value) : []));
  return sections
    .filter(({ title }) => title === "Applications")
    .flatMap(({ entries }) => entries.map(({ badge }) => (ENDED.includes(badge.toLowerCase()) ? badge : "active")));
}

export function RecordShortcuts({ card, buttons }: { card: CardOf<"record">; buttons?: number }) {
  const offers = offersFor(card.ref, useTools(), statusesOf(card));
  return <Shortcuts offers={offers} buttons={buttons} menuLabel={`More actions for ${card.ref.label}`} />;
}
