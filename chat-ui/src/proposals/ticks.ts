import { proposalQuery, queryClient } from "../api/queries";
import type { Proposal } from "../api/types";
import { createStore } from "../ui/store";

const unticked = createStore<Record<string, ReadonlySet<string>>>({});

export const subjectsOf = ({ steps }: Pick<Proposal, "steps">) => [
  ...new Set(steps.flatMap(({ lines }) => lines.flatMap(({ subject }) => subject ?? []))),
];

export const useUnticked = (id: string) => unticked.useValue()[id];

export function setUnticked(id: string, subjects: Iterable<string>) {
  unticked.set({ ...unticked.get(), [id]: new Set(subjects) });
}

/** Someone who was unticked stays so in the draft that replaces theirs, or a correction would bring them back. */
export function passOn(from: string, to: Proposal) {
  const { [from]: subjects, ...others } = unticked.get();
  if (subjects) unticked.set({ ...others, [to.id]: new Set(subjectsOf(to).filter((each) => subjects.has(each))) });
}

/** Only the server knows which draft a turn has corrected. */
export async function inheritTicks(fresh: Proposal) {
  for (const [id, subjects] of Object.entries(unticked.get())) {
    if (id === fresh.id || !subjectsOf(fresh).some((each) => subjects.has(each))) continue;
    const before = await queryClient.fetchQuery({ ...proposalQuery(id), staleTime: 0 }).catch(() => null);
    if (before?.replaced_by === fresh.id) passOn(id, fresh);
  }
}
