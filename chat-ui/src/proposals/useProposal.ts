import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useRef, useState } from "react";
import { recordsChanged, refetch } from "../api/changes";
import { api, ApiError, body } from "../api/client";
import { proposalQuery, queryClient } from "../api/queries";
import type { Proposal } from "../api/types";
import { announcement } from "../chat/announcement";
import { passOn, setUnticked, subjectsOf, useUnticked } from "./ticks";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export type Verdict =
  | { verb: "confirm"; comment?: string }
  | { verb: "send"; approvers: string[]; message: string }
  | { verb: "decline"; comment: string }
  | { verb: "dismiss" | "undo" | "refresh" };

export type Live = ReturnType<typeof useProposal>;

export const isOpen = ({ state }: Proposal) => state === "draft" || state === "awaiting";

function without(all: ReadonlySet<string>, some: string[]) {
  const rest = new Set(all);
  some.forEach((each) => rest.delete(each));
  return rest;
}

async function post(id: string, verdict: Verdict, left_out: string[]): Promise<Proposal> {
  const params = { path: { id } };
  switch (verdict.verb) {
    case "confirm":
      return body(
        api.POST("/api/v1/proposals/{id}/confirm", { params, body: { left_out, comment: verdict.comment ?? "" } }),
      );
    case "send": {
      const { approvers, message } = verdict;
      return body(api.POST("/api/v1/proposals/{id}/send", { params, body: { approvers, message, left_out } }));
    }
    case "decline":
      return body(api.POST("/api/v1/proposals/{id}/decline", { params, body: { comment: verdict.comment } }));
    case "dismiss":
      return body(api.POST("/api/v1/proposals/{id}/dismiss", { params }));
    case "undo":
      return body(api.POST("/api/v1/proposals/{id}/undo", { params }));
    case "refresh": {
      const answer = await body(api.POST("/api/v1/proposals/{id}/refresh", { params }));
      const fresh = answer.cards.find((card) => card.kind === "proposal");
      if (!fresh) throw new ApiError(answer.text);
      return fresh;
    }
  }
}

/** A proposal as it stands now, and what can be done with it. `watched` says when to ask the server. */
export function useProposal(given: Proposal, watched: (known?: Proposal) => boolean) {
  const [successor, setSuccessor] = useState<Proposal>();
  const [refused, setRefused] = useState<Pick<Proposal, "id" | "state">>();
  const first = successor ?? given;
  const current = useQuery({ ...proposalQuery(first.id), enabled: ({ state }) => !!successor || watched(state.data) });
  const card = current.data ?? first;
  const { id, expires_at } = card;
  const open = isOpen(card);

  const chosen = useUnticked(id);
  const leftOut = useMemo(() => (open && chosen) || new Set(card.left_out), [open, chosen, card.left_out]);
  const subjects = useMemo(() => subjectsOf({ steps: card.steps }), [card.steps]);

  useEffect(() => {
    const left = Date.parse(expires_at) - Date.now();
    if (!open || left < 0 || left > LONGEST_TIMER_MS - 1000) return;
    const timer = setTimeout(() => void queryClient.invalidateQueries(proposalQuery(id)), left + 1000);
    return () => clearTimeout(timer);
  }, [id, open, expires_at]);

  // An approver's decision changes records too.
  const awaited = useRef(false);
  useEffect(() => {
    if (awaited.current && card.state === "done") recordsChanged();
    awaited.current = card.state === "awaiting" && !card.may.includes("confirm");
  }, [card]);

  const action = useMutation({
    mutationFn: (verdict: Verdict) => post(id, verdict, [...leftOut]),
    async onSuccess(next, { verb }) {
      // A reply that is still on its way describes the proposal as it was before.
      await queryClient.cancelQueries(proposalQuery(next.id));
      queryClient.setQueryData(proposalQuery(next.id).queryKey, next);
      // The reply said that nothing had changed yet. From here on, the card's own status speaks.
      announcement.set("");
      if (verb === "refresh") {
        passOn(id, next);
        setSuccessor(next);
      }
      if (verb === "confirm" || verb === "undo") recordsChanged();
      else void refetch("worklist");
    },
    async onError(error) {
      await queryClient.invalidateQueries(proposalQuery(id));
      if (error instanceof ApiError && error.status === 409) setRefused({ id, state: card.state });
    },
  });

  const stale = open && refused?.id === id && refused.state === card.state;
  return {
    card,
    subjects,
    leftOut,
    kept: subjects.filter((subject) => !leftOut.has(subject)).length,
    tick: (some: string[], ticked: boolean) => setUnticked(id, ticked ? without(leftOut, some) : [...leftOut, ...some]),
    may: (verb: Proposal["may"][number]) => card.may.includes(verb),
    act: action.mutate,
    forget: action.reset,
    busy: action.isPending ? action.variables.verb : null,
    acted: action.isSuccess,
    stale,
    error: action.error,
    /** The reader has lost sight of it. */
    gone: current.error instanceof ApiError && [403, 404].includes(current.error.status),
  };
}
