import "./worklist.css";
import { useQuery } from "@tanstack/react-query";
import { ChevronDown, CircleCheck } from "lucide-react";
import { useState } from "react";
import { runTool, worklistQuery } from "../api/queries";
import type { Worklist } from "../api/types";
import { formatNumber } from "../format";
import { useInView } from "../ui/useInView";
import { ProposalItem, TaskItem } from "./Items";
import { type SteadyGroup, useSteady } from "./useSteady";

const ITEMS_AT_FIRST = 5;

/** The worklist as an answer in the thread, which stays as current as the one at home. */
export function WorklistView({ card }: { card: Worklist }) {
  const [watch, inView] = useInView();
  const { call } = card;
  const { data } = useQuery({
    queryKey: [...worklistQuery.queryKey, call],
    queryFn: async () =>
      (await runTool(call!)).cards.find((each) => each.kind === "worklist") ?? { ...card, groups: [] },
    enabled: inView && !!call,
  });
  return (
    <div ref={watch}>
      <Groups card={data ?? card} />
    </div>
  );
}

export function Groups({ card }: { card: Worklist }) {
  const groups = useSteady(card).filter(({ items }) => items.length > 0);
  return (
    <div className="card worklist" data-kind="worklist">
      {groups.map((group) => (
        <Group key={group.key} group={group} />
      ))}
      {groups.every(({ total }) => total === 0) && (
        <p className="all-clear">
          <CircleCheck /> {groups.length > 0 ? "That is everything for now." : "Nothing needs you right now."}
        </p>
      )}
    </div>
  );
}

function Group({ group: { title, total, items } }: { group: SteadyGroup }) {
  const [all, setAll] = useState(items.length <= ITEMS_AT_FIRST + 1);
  const waiting = items.filter(({ left }) => !left);
  // Each item that is cleared brings the next into view.
  const end = all ? -1 : items.indexOf(waiting[ITEMS_AT_FIRST]!);
  const shown = end < 0 ? items : items.slice(0, end);
  const unlisted = total - waiting.length;
  return (
    <div className="work-group" role="group" aria-label={title}>
      <h3>
        {title} <span className="badge">{formatNumber(total)}</span>
      </h3>
      <ul>
        {shown.map((item) =>
          item.proposal ? (
            <ProposalItem key={item.id} item={item} proposal={item.proposal} />
          ) : (
            <TaskItem key={item.id} item={item} />
          ),
        )}
      </ul>
      {shown.length < items.length ? (
        <button className="quiet-button" onClick={() => setAll(true)}>
          <ChevronDown /> Show {formatNumber(items.length - shown.length)} more
        </button>
      ) : (
        unlisted > 0 && <p className="unlisted">{formatNumber(unlisted)} more will appear as you clear these.</p>
      )}
    </div>
  );
}
