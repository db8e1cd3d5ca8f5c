import { Menu } from "@base-ui/react/menu";
import { Link } from "@tanstack/react-router";
import { Ellipsis, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import type { ConversationSummary } from "../api/types";
import { MenuPopup } from "../ui/MenuPopup";
import { DeleteDialog, RenameDialog } from "./ConversationDialogs";

export function ConversationItem({ conversation, onOpen }: { conversation: ConversationSummary; onOpen?: () => void }) {
  const [dialog, setDialog] = useState<"rename" | "delete" | null>(null);
  const { id, title } = conversation;
  return (
    <li className="conversation">
      <Link to="/c/$conversationId" params={{ conversationId: id }} className="truncate" title={title} onClick={onOpen}>
        {title}
      </Link>
      <Menu.Root>
        <Menu.Trigger className="icon-button" aria-label={`Options for ${title}`}>
          <Ellipsis />
        </Menu.Trigger>
        <MenuPopup>
          <Menu.Item className="option" onClick={() => setDialog("rename")}>
            <Pencil /> Rename
          </Menu.Item>
          <Menu.Item className="option" onClick={() => setDialog("delete")}>
            <Trash2 /> Delete
          </Menu.Item>
        </MenuPopup>
      </Menu.Root>
      {dialog === "rename" && <RenameDialog conversation={conversation} onClose={() => setDialog(null)} />}
      {dialog === "delete" && <DeleteDialog conversation={conversation} onClose={() => setDialog(null)} />}
    </li>
  );
}
