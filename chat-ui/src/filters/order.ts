import type { Field } from "../api/types";

const EVERYDAY = [
  "job",
  "stage",
  "status",
  "period",
  "source",
  "skills",
  "interviewer",
  "department",
  "location",
  "experience",
  "days_in_stage",
  "group_by",
];

function rank({ name, required }: Field) {
  if (required) return -1;
  return EVERYDAY.includes(name) ? EVERYDAY.indexOf(name) : EVERYDAY.length;
}

/** A tool may have thirty fields. Those that people reach for most come first. */
export const everydayFirst = (fields: Field[]) => fields.toSorted((a, b) => rank(a) - rank(b));
