import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { recordsChanged, refetch } from "../api/changes";
import { api } from "../api/client";
import type { Operation } from "../api/types";
import { ActButton } from "../ui/ActButton";
import { Failure } from "../ui/Failure";

const STATES: Record<Operation["state"], [tone: string, label: string]> = {
  queued: ["", "Waiting"],
  running: ["accent", "Running"],
  succeeded: ["green", "Done"],
  failed: ["red", "Failed"],
  cancelled: ["", "Cancelled"],
};

/** An operation that succeeds has changed records, and may have ended the empty state. */
export function useFinishedOperations(operations: Operation[] | undefined) {
  const known = useRef<string[]>(null);
  useEffect(() => {
    const done = operations?.filter(({ state }) => state === "succeeded").map(({ id }) => id);
    if (done?.some((id) => known.current?.includes(id) === false)) {
      recordsChanged();
      void refetch("me");
    }
    known.current = done ?? null;
  }, [operations]);
}

export function OperationView({ operation, folded }: { operation: Operation; folded?: boolean }) {
  const { id, title, state, step, percent, message, can_cancel, can_retry } = operation;
  const action = useMutation({
    mutationFn: (verb: "cancel" | "retry") => api.POST(`/api/v1/operations/{id}/${verb}`, { params: { path: { id } } }),
    onSettled: () => refetch("operations"),
  });
  const [tone, label] = STATES[state];
  const result = (
    <p className="operation-result" tabIndex={0}>
      {message}
    </p>
  );
  return (
    <div className="operation" role="group" aria-label={title}>
      <div className="operation-header">
        <span className="grow">{title}</span>
        <span className={`badge ${tone}`} role="status">
          {label}
        </span>
        {(can_cancel || can_retry) && (
          <ActButton busy={action.isPending} onAct={() => action.mutate(can_cancel ? "cancel" : "retry")}>
            {can_cancel ? "Cancel" : "Retry"}
          </ActButton>
        )}
      </div>
      {can_cancel && (
        <>
          <progress max={100} value={percent} aria-label="Progress" />
          <p className="muted">{step || "Waiting to start…"}</p>
        </>
      )}
      {message &&
        (folded && message.includes("\n") ? (
          <details>
            <summary>{state === "failed" ? "What went wrong" : "Result"}</summary>
            {result}
          </details>
        ) : (
          result
        ))}
      <Failure error={action.error} />
    </div>
  );
}
