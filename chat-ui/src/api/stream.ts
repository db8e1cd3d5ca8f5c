import { EventSourceParserStream } from "eventsource-parser/stream";
import { api, ApiError } from "./client";
import type { Card, Question, Turn } from "./types";

const CUT_SHORT = "The connection was lost before the answer was complete.";

interface Listener {
  signal: AbortSignal;
  onCard: (card: Card) => void;
  onText: (delta: string) => void;
  /** A model failed, so the cards and text so far are taken back. */
  onReset: () => void;
}

/** Asks a question, reports the answer as it arrives, and resolves to the finished turn. */
export async function streamTurn(question: Question, { signal, onCard, onText, onReset }: Listener): Promise<Turn> {
  const { response } = await api.POST("/api/v1/assistant/ask", {
    body: question,
    headers: { Accept: "text/event-stream" },
    parseAs: "stream",
    signal,
  });
  if (!response.body) throw new ApiError(CUT_SHORT);

  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (;;) {
    const next = await events.read().catch(() => null);
    if (!next?.value) throw new ApiError(CUT_SHORT);

    const data: unknown = JSON.parse(next.value.data);
    switch (next.value.event) {
      case "card":
        onCard(data as Card);
        break;
      case "text":
        onText((data as { delta: string }).delta);
        break;
      case "reset":
        onReset();
        break;
      case "error":
        throw new ApiError((data as { error: { message: string } }).error.message);
      case "done":
        return data as Turn;
    }
  }
}
