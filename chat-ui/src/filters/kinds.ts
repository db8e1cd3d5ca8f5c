import type { Field } from "../api/types";

/** The kinds that are written and not looked up, each with an example of what the server reads. */
export const EXAMPLES: Record<string, string> = {
  text: "",
  integer: "",
  period: "",
  time: "2pm, 14:30 CET, afternoon…",
  duration: "45 minutes, 1 hour…",
  money: "70-90k EUR",
  email: "name@example.com",
  phone: "+49 30 901820",
  link: "https://…",
  custom: "Notice period: 30",
  field: "The name of a custom field",
};

const LONG = ["note", "description", "brief", "question"];

export const isTyped = (field: Field) => field.kind in EXAMPLES;

export const isLong = (field: Field) => field.kind === "text" && LONG.includes(field.name);
