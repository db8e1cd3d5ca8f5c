import "./chat.css";
import { useQuery } from "@tanstack/react-query";
import { PanelLeft, SquarePen } from "lucide-react";
import { useEffect } from "react";
import { ApiError } from "../api/client";
import { conversationQuery } from "../api/queries";
import { Composer } from "../composer/Composer";
import { Bell } from "../inbox/Bell";
import { Failure } from "../ui/Failure";
import { Skeleton } from "../ui/Skeleton";
import { Home } from "./Home";
import { Thread } from "./Thread";
import type { Run } from "./useRun";

interface Props {
  conversationId?: string;
  run: Run;
  onNewChat: () => void;
  onOpenDrawer?: () => void;
}

export function Chat({ conversationId, run, onNewChat, onOpenDrawer }: Props) {
  const conversation = useQuery({ ...conversationQuery(conversationId ?? ""), enabled: !!conversationId });
  const { data, error } = conversation;
  const atHome = !conversationId && !run.pending;
  const missing = error instanceof ApiError && [404, 422].includes(error.status);
  const title = data?.title ?? (conversationId ? "Conversation" : "New chat");
  const turns = data?.turns ?? [];

  useEffect(() => {
    document.title = `${title} · TalentFlow`;
  }, [title]);

  function content() {
    if (atHome) return <Home />;
    if (data || run.pending) return <Thread turns={turns} run={run} />;
    if (missing) {
      return (
        <div className="missing">
          <h2>This conversation is not here</h2>
          <p className="muted">It was deleted, or it belongs to someone else.</p>
          <button className="button" onClick={onNewChat}>
            Start a new chat
          </button>
        </div>
      );
    }
    return (
      <div className="column waiting">
        {error ? <Failure error={error} retry={conversation.refetch} /> : <Skeleton />}
      </div>
    );
  }

  return (
    <main className="chat pane">
      <header className="pane-header">
        {onOpenDrawer && (
          <button className="icon-button" aria-label="Conversations" onClick={onOpenDrawer}>
            <PanelLeft />
          </button>
        )}
        <h1 className="truncate grow">{title}</h1>
        <Bell />
        {onOpenDrawer && (
          <button className="icon-button" aria-label="New chat" onClick={onNewChat}>
            <SquarePen />
          </button>
        )}
      </header>
      <div className={atHome ? "chat-body home" : "chat-body"}>
        {content()}
        {!missing && (
          <Composer
            running={run.pending?.state === "running"}
            onStop={run.stop}
            lastQuestion={run.pending?.question.question ?? turns.at(-1)?.question}
          />
        )}
      </div>
      <p className="visually-hidden" role="status">
        {run.announcement}
      </p>
    </main>
  );
}
