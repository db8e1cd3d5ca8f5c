import { useMutation } from "@tanstack/react-query";
import { useNavigate, useParams } from "@tanstack/react-router";
import { useState } from "react";
import { api } from "../api/client";
import { conversationQuery, conversationsQuery, queryClient } from "../api/queries";
import type { ConversationSummary } from "../api/types";
import { focusComposer } from "../composer/focus";
import { Failure } from "../ui/Failure";
import { Modal } from "../ui/Modal";

interface Props {
  conversation: ConversationSummary;
  onClose: () => void;
}

export function RenameDialog({ conversation: { id, title: before }, onClose }: Props) {
  const [typed, setTyped] = useState(before);
  const title = typed.trim();
  const rename = useMutation({
    mutationFn: () => api.PATCH("/api/v1/conversations/{id}", { params: { path: { id } }, body: { title } }),
    async onSuccess() {
      queryClient.setQueryData(conversationQuery(id).queryKey, (known) => known && { ...known, title });
      await queryClient.invalidateQueries(conversationsQuery);
      onClose();
    },
  });
  return (
    <Modal title="Rename conversation" onClose={onClose}>
      <form
        className="inline-form"
        onSubmit={(event) => {
          event.preventDefault();
          rename.mutate();
        }}
      >
        <input
          className="input"
          aria-label="Title"
          maxLength={120}
          value={typed}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button className="button primary" disabled={!title || rename.isPending}>
          Rename
        </button>
      </form>
      <Failure error={rename.error} />
    </Modal>
  );
}

export function DeleteDialog({ conversation: { id, title }, onClose }: Props) {
  const { conversationId } = useParams({ strict: false });
  const navigate = useNavigate();
  const remove = useMutation({
    mutationFn: () => api.DELETE("/api/v1/conversations/{id}", { params: { path: { id } } }),
    async onSuccess() {
      if (conversationId === id) await navigate({ to: "/" });
      queryClient.removeQueries(conversationQuery(id));
      await queryClient.invalidateQueries(conversationsQuery);
      requestAnimationFrame(focusComposer);
    },
  });
  return (
    <Modal
      title="Delete this conversation?"
      description={`You will no longer be able to open “${title}”.`}
      onClose={onClose}
    >
      <Failure error={remove.error} />
      <div className="actions">
        <button className="button" onClick={onClose}>
          Cancel
        </button>
        <button className="button danger" disabled={remove.isPending} onClick={() => remove.mutate()}>
          Delete
        </button>
      </div>
    </Modal>
  );
}
