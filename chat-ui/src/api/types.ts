import type { components, paths } from "./schema";

type Schemas = components["schemas"];
type Reply<Path extends keyof paths> = paths[Path]["get"] extends {
  responses: { 200: { content: { "application/json": infer Body } } };
}
  ? Body
  : never;

export type Me = Reply<"/api/v1/me">;
export type AiRun = Reply<"/api/v1/ai-runs/{id}">;
export type Conversation = Reply<"/api/v1/conversations/{id}">;
export type ConversationSummary = Reply<"/api/v1/conversations">["items"][number];
export type Suggestion = Reply<"/api/v1/suggestions">[number];
export type Notification = Reply<"/api/v1/notifications">["items"][number];
export type Preferences = Reply<"/api/v1/notifications/preferences">;
export type Operation = Reply<"/api/v1/operations">["items"][number];
export type Tool = Reply<"/api/v1/tools">[number];
export type Field = Tool["fields"][number];
export type Turn = Conversation["turns"][number];
export type Question = paths["/api/v1/assistant/ask"]["post"]["requestBody"]["content"]["application/json"];
export type Mention = NonNullable<Question["mentions"]>[number];

export type Card = Turn["cards"][number];
export type CardOf<Kind extends Card["kind"]> = Extract<Card, { kind: Kind }>;
export type Call = NonNullable<Card["call"]>;
export type Proposal = CardOf<"proposal">;
export type Preview = Proposal["steps"][number];
export type Line = Preview["lines"][number];
export type Change = Line["changes"][number];
export type Worklist = CardOf<"worklist">;
export type WorkGroup = Worklist["groups"][number];
export type WorkItem = WorkGroup["items"][number];
export type Chip = Schemas["Chip"];
export type Ref = Schemas["Ref"];
export type Format = Schemas["Fact"]["format"];
export type Value = Schemas["Fact"]["value"];
