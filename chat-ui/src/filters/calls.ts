import type { Call, Field } from "../api/types";
import { ANY, type Draft, toArgument } from "./draft";

type Arguments = Record<string, unknown>;

const excluded = (call: Call) => (call.arguments.exclude ?? {}) as Arguments;

export const argumentOf = (call: Call, name: string, negated: boolean) =>
  (negated ? excluded(call) : call.arguments)[name];

function assign(all: Arguments, name: string, value: unknown): Arguments {
  return Object.fromEntries(Object.entries({ ...all, [name]: value }).filter(([, held]) => held !== undefined));
}

/** The call with one argument replaced, or with undefined, removed. */
export function withArgument(call: Call, name: string, negated: boolean, value: unknown): Call {
  if (!negated) return { ...call, arguments: assign(call.arguments, name, value) };
  const exclude = assign(excluded(call), name, value);
  return {
    ...call,
    arguments: assign(call.arguments, "exclude", Object.keys(exclude).length > 0 ? exclude : undefined),
  };
}

/** Adds to a list that the call already holds, so that no filter is dropped unasked. */
export function withFilter(call: Call, field: Field, draft: Draft): Call {
  const held = [argumentOf(call, field.name, draft.negated) ?? []].flat().filter((value) => value !== ANY);
  const value = toArgument(field, draft);
  return withArgument(call, field.name, draft.negated, field.multiple ? [...new Set([held, value].flat())] : value);
}
