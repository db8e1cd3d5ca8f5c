import { useLayoutEffect, useRef } from "react";
import type { Turn } from "../api/types";
import { FinishedTurn, PendingTurn } from "./TurnView";
import type { Run } from "./useRun";

export function Thread({ turns, run }: { turns: Turn[]; run: Run }) {
  const list = useRef<HTMLDivElement>(null);
  const conversationId = turns[0]?.conversation_id;
  const length = turns.length + (run.pending ? 1 : 0);
  const asked = run.pending?.question;

  // An answer is read from its top, so the newest question goes to the top of the view and stays there.
  const showNewest = () => list.current?.lastElementChild?.scrollIntoView({ block: "start" });
  useLayoutEffect(() => void showNewest(), [conversationId, length]);
  useLayoutEffect(() => void (asked && showNewest()), [asked]);

  return (
    <div className="thread">
      <div className="column" ref={list}>
        {turns.map((turn) => (
          <FinishedTurn key={turn.id} turn={turn} />
        ))}
        {run.pending && <PendingTurn pending={run.pending} retry={run.retry} />}
      </div>
    </div>
  );
}
