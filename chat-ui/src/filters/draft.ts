import type { Field } from "../api/types";
import { humanize } from "../format";
import { isTyped } from "./kinds";

export type Bound = "at_least" | "over" | "at_most" | "under";

export interface Picked {
  value: string;
  label: string;
}

/** A field while it is being edited. Each kind of field uses the parts that it needs. */
export interface Draft {
  negated: boolean;
  picked: Picked[];
  typed: string;
  bounds: Partial<Record<Bound, string>>;
}

export const EMPTY: Draft = { negated: false, picked: [], typed: "", bounds: {} };

/** The choice that switches off a filter which the server would otherwise assume. */
export const ANY = "any";

export const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** `shown` is the chip's wording, which names the records that the argument holds only by id. */
export function toDraft(field: Field, argument: unknown, negated: boolean, shown: string): Draft {
  const draft = { ...EMPTY, negated };
  if (argument === undefined || argument === null) return draft;
  if (field.kind === "range") {
    const bounds = Object.entries(argument as Record<Bound, number | null>).filter(([, limit]) => limit !== null);
    return { ...draft, bounds: Object.fromEntries(bounds.map(([bound, limit]) => [bound, String(limit)])) };
  }
  const values = [argument].flat().map(String);
  if (isTyped(field)) return { ...draft, typed: values.join("; ") };
  if (field.kind === "boolean") return argument ? { ...draft, picked: [{ value: "true", label: "Yes" }] } : draft;

  const names = values.length === 1 ? [shown] : shown.split(/, | or | and /);
  const nameOf = (index: number) => (names.length === values.length && names[index]) || `${field.label} ${index + 1}`;
  const spelled = (value: string) => names.find((name) => name.toLowerCase() === value.toLowerCase()) ?? value;
  const labelOf = (value: string, index: number) =>
    UUID.test(value) ? nameOf(index) : field.kind === "choice" ? humanize(value) : spelled(value);
  return { ...draft, picked: values.map((value, index) => ({ value, label: labelOf(value, index) })) };
}

/** Text that was typed but not picked counts too: the server resolves names. */
function entries(field: Field, { picked, typed }: Draft) {
  const texts = field.multiple && isTyped(field) ? typed.split(field.kind === "integer" ? /[;,]/ : /;\s/) : [typed];
  const written = texts.map((text) => text.trim()).filter(Boolean);
  const all = [...picked, ...written.map((text) => ({ value: text, label: text }))];
  return field.multiple ? all : all.slice(-1);
}

const limits = (draft: Draft) => Object.entries(draft.bounds).filter(([, limit]) => limit !== "");

/** The argument that a draft stands for, or undefined while it is empty. */
export function toArgument(field: Field, draft: Draft): unknown {
  if (field.kind === "range") {
    const set = limits(draft).map(([bound, limit]) => [bound, Number(limit)]);
    return set.length > 0 ? Object.fromEntries(set) : undefined;
  }
  const values = entries(field, draft).map(({ value }) => value);
  if (values.length === 0) return undefined;
  if (field.kind === "integer") return field.multiple ? values.map(Number) : Number(values[0]);
  if (field.kind === "boolean") return values[0] === "true";
  return field.multiple ? values : values[0];
}

/** The draft in words, for the thread: "Stage: not Screening". */
export function describe(field: Field, draft: Draft) {
  const words =
    field.kind === "range"
      ? limits(draft).map(([bound, limit]) => `${bound.replace("_", " ")} ${limit}`)
      : entries(field, draft).map(({ label }) => label);
  return `${field.label}: ${draft.negated ? "not " : ""}${words.join(", ")}`;
}
