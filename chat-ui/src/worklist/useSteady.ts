import { useState } from "react";
import type { WorkGroup, WorkItem, Worklist } from "../api/types";

export interface SteadyGroup extends WorkGroup {
  /** `left` marks an item that the server no longer lists. */
  items: (WorkItem & { left?: boolean })[];
}

function merged<Item>(
  before: Item[],
  now: Item[],
  keyOf: (item: Item) => string,
  keep: (old: Item, now?: Item) => Item,
) {
  const current = new Map(now.map((item) => [keyOf(item), item]));
  const known = new Set(before.map(keyOf));
  return [...before.map((old) => keep(old, current.get(keyOf(old)))), ...now.filter((item) => !known.has(keyOf(item)))];
}

/** What has been shown keeps its place, so that Undo stays at hand and no other button slides under the pointer. */
export function useSteady({ groups }: Worklist) {
  const [state, setState] = useState<{ from: WorkGroup[]; shown: SteadyGroup[] }>({ from: groups, shown: groups });
  if (state.from === groups) return state.shown;

  const shown = merged<SteadyGroup>(
    state.shown,
    groups,
    ({ key }) => key,
    (old, now) => ({
      ...(now ?? { ...old, total: 0 }),
      items: merged<SteadyGroup["items"][number]>(
        old.items,
        now?.items ?? [],
        ({ id }) => id,
        (item, listed) => listed ?? { ...item, left: true },
      ),
    }),
  );
  setState({ from: groups, shown });
  return shown;
}
