import type { Call, Field, Ref, Tool } from "../api/types";
import { humanize } from "../format";
import { argumentOf, withArgument, withFilter } from "../filters/calls";
import { describe, type Draft, toArgument, toDraft, UUID } from "../filters/draft";

const WORDS_OF_A_FIELD = 160;

export interface Row {
  field: Field;
  draft: Draft;
}

/** A call while it is being edited. A field has two rows if the call both asks for one value and excludes another. */
export interface Form {
  tool: Tool;
  call: Call;
  rows: Row[];
}

/** What to call the records that a call holds by id. */
export type Labels = Record<string, string>;

export const labelsOf = (refs: Ref[]): Labels =>
  Object.fromEntries(
    refs.flatMap(({ id, label, candidate_id, job_id, job_ref }): [string, string][] => [
      [job_id ?? id, job_ref ?? label],
      [candidate_id ?? id, label],
      [id, label],
    ]),
  );

export function openForm(tool: Tool, call: Call = { tool: tool.name, arguments: {} }, labels: Labels = {}): Form {
  const rows = tool.fields.flatMap((field) => {
    const given = [false, true].filter((negated) => [argumentOf(call, field.name, negated) ?? []].flat().length > 0);
    return (given.length > 0 ? given : [false]).map((negated) => {
      const draft = toDraft(field, argumentOf(call, field.name, negated), negated, "");
      const picked = draft.picked.map(({ value, label }) => ({
        value,
        label: labels[value] ?? (UUID.test(value) ? humanize(field.kind) : label),
      }));
      return { field, draft: { ...draft, picked } };
    });
  });
  return { tool, call, rows };
}

export const isFilled = ({ field, draft }: Row) => toArgument(field, draft) !== undefined;

export const isComplete = ({ rows }: Form) => rows.every((row) => !row.field.required || isFilled(row));

/** Arguments that have no field stay as they were. */
export function callOf({ call, rows }: Form): Call {
  const clear = (call: Call, { field }: Row) =>
    withArgument(withArgument(call, field.name, false, undefined), field.name, true, undefined);
  return rows.filter(isFilled).reduce((call, row) => withFilter(call, row.field, row.draft), rows.reduce(clear, call));
}

/** The form as the thread shows it: "/move Candidate: Priya Nair; To stage: Interview". */
export function wordsOf({ tool, rows }: Form) {
  const words = rows
    .filter(isFilled)
    .map(({ field, draft }) => describe(field, draft).replace(/\s+/g, " "))
    .map((text) => (text.length > WORDS_OF_A_FIELD ? `${text.slice(0, WORDS_OF_A_FIELD)}…` : text));
  return `/${tool.command} ${words.join("; ")}`.trim();
}
