import { useLayoutEffect, useRef } from "react";
import type { Turn } from "../api/types";
import { FinishedTurn, PendingTurn } from "./TurnView";
import type { Run } from "./useRun";

export function Thread({ turns: stored, run }: { turns: Turn[]; run: Run }) {
  // An answer that is being regenerated comes back if its successor is stopped or fails.
  const replaced = run.pending?.state === "running" && run.pending.question.regenerates;
  const turns = stored.filter((turn) => turn.id !== replaced);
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
          <FinishedTurn key={turn.id} turn={turn} isLatest={turn === stored.at(-1) && !run.pending} />
        ))}
        {run.pending && <PendingTurn pending={run.pending} retry={run.retry} />}
      </div>
    </div>
  );
}
