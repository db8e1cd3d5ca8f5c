import { useMutation } from "@tanstack/react-query";
import { ThumbsDown, ThumbsUp } from "lucide-react";
import { useState } from "react";
import { api } from "../api/client";
import { conversationQuery, queryClient } from "../api/queries";
import type { Turn } from "../api/types";
import { Failure } from "../ui/Failure";
import { Modal } from "../ui/Modal";

const MAX_COMMENT = 2000;
const PATH = "/api/v1/ai-runs/{id}/rating";

export function Rating({ turn }: { turn: Turn }) {
  const [comment, setComment] = useState<string | null>(null);
  const params = { path: { id: turn.ai_run_id } };
  const rate = useMutation({
    scope: { id: turn.id },
    async mutationFn({ rating, comment }: { rating: Turn["rating"]; comment?: string }) {
      await (rating ? api.POST(PATH, { params, body: { rating, comment } }) : api.DELETE(PATH, { params }));
    },
    onSuccess(_, { rating, comment }) {
      queryClient.setQueryData(
        conversationQuery(turn.conversation_id).queryKey,
        (known) =>
          known && { ...known, turns: known.turns.map((each) => (each.id === turn.id ? { ...each, rating } : each)) },
      );
      setComment(rating === "down" && comment === undefined ? "" : null);
    },
  });
  const thumb = (rating: "up" | "down", label: string, Icon: typeof ThumbsUp) => (
    <button
      className="quiet-button"
      aria-label={label}
      title={label}
      aria-pressed={turn.rating === rating}
      onClick={() => rate.mutate({ rating: turn.rating === rating ? null : rating })}
    >
      <Icon />
    </button>
  );
  return (
    <>
      {thumb("up", "Good answer", ThumbsUp)}
      {thumb("down", "Bad answer", ThumbsDown)}
      {comment === null ? (
        <Failure error={rate.error} />
      ) : (
        <Modal
          title="What was wrong?"
          description="Your rating is saved. Admins and compliance officers can read a comment, if you add one."
          onClose={() => setComment(null)}
        >
          <label className="labelled" data-blank>
            Comment
            <textarea
              className="input"
              dir="auto"
              rows={3}
              maxLength={MAX_COMMENT}
              value={comment}
              onChange={({ target }) => setComment(target.value)}
            />
          </label>
          <Failure error={rate.error} />
          <div className="actions">
            <button className="button primary" onClick={() => rate.mutate({ rating: "down", comment })}>
              Save comment
            </button>
          </div>
        </Modal>
      )}
    </>
  );
}
