import { useQuery } from "@tanstack/react-query";
import { suggestionsQuery, toolsQuery } from "../api/queries";
import type { Suggestion, Tool } from "../api/types";
import { useDebounced } from "../ui/useDebounced";

export type Completion = { tool: Tool } | { suggestion: Suggestion };

export interface Completions {
  label: string;
  /** Where the `/` or `@` stands in the text. */
  start: number;
  items: Completion[];
  /** Shown when there are no items. */
  hint: string;
  /** The items answer earlier keystrokes. */
  stale: boolean;
}

const COMMAND = /^\/([\w-]*)$/;
const MENTION = /(?<=^|\s)@((?:[^\s@]+ ?){0,3})$/u;

function matchingTools(tools: Tool[], typed: string) {
  const exact = tools.filter((tool) => tool.command === typed);
  const first = tools.filter((tool) => tool.command.startsWith(typed));
  const rest = tools.filter((tool) => `${tool.command} ${tool.description}`.toLowerCase().includes(typed));
  return [...new Set([...exact, ...first, ...rest])];
}

/** What to offer for the text before the caret: commands after a leading `/`, records after `@`. */
export function useCompletions(beforeCaret: string, picked: string[]): Completions | null {
  const command = COMMAND.exec(beforeCaret);
  const mention = MENTION.exec(beforeCaret);
  const typed = mention?.[1];
  const name = typed === undefined || picked.some((label) => typed.startsWith(label)) ? null : typed.trim();
  const settled = useDebounced(name);

  const tools = useQuery(toolsQuery);
  const found = useQuery({ ...suggestionsQuery(settled ?? ""), enabled: settled !== null });

  if (command) {
    const items = matchingTools(tools.data ?? [], (command[1] ?? "").toLowerCase()).map((tool) => ({ tool }));
    const hint = tools.error?.message ?? (tools.isPending ? "Loading…" : "No such command.");
    return { label: "Commands", start: 0, items, hint, stale: false };
  }
  if (!mention || name === null) return null;

  const stale = settled !== name || found.isPlaceholderData || found.isPending;
  const items = settled === null ? [] : (found.data ?? []).map((suggestion) => ({ suggestion }));
  if (items.length === 0 && name.includes(" ")) return null;
  const hint = !name
    ? "Type the name of a candidate, job or colleague."
    : stale
      ? "Searching…"
      : "Nothing by that name.";
  return { label: "Mentions", start: mention.index, items, hint: found.error?.message ?? hint, stale };
}
