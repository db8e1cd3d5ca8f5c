import { createContext, use } from "react";
import type { Question } from "../api/types";

export const MAX_QUESTION_LENGTH = 20_000;

export type Ask = (question: Omit<Question, "conversation_id" | "screen_context">) => void;

export const AskContext = createContext<Ask>(() => {});

/** Sends a turn to the conversation on screen. */
export const useAsk = () => use(AskContext);
