import { useInfiniteQuery } from "@tanstack/react-query";
import { conversationsQuery, useMe } from "../api/queries";
import type { ConversationSummary } from "../api/types";
import { calendarDaysAgo } from "../format";
import { Failure } from "../ui/Failure";
import { Skeleton } from "../ui/Skeleton";
import { ConversationItem } from "./ConversationItem";

function ageOf(days: number) {
  if (days <= 0) return "Today";
  if (days === 1) return "Yesterday";
  if (days <= 7) return "Previous 7 days";
  return days <= 30 ? "Previous 30 days" : "Older";
}

export function ConversationList({ onOpen }: { onOpen?: () => void }) {
  const { time_zone } = useMe();
  const list = useInfiniteQuery(conversationsQuery);

  const groups = new Map<string, ConversationSummary[]>();
  for (const conversation of list.data?.pages.flatMap((page) => page.items) ?? []) {
    const age = ageOf(calendarDaysAgo(conversation.updated_at, time_zone));
    groups.set(age, [...(groups.get(age) ?? []), conversation]);
  }

  return (
    <div className="conversations">
      {list.isPending && <Skeleton />}
      {list.isSuccess && groups.size === 0 && <p className="group-label">Your conversations will appear here.</p>}
      {[...groups].map(([age, conversations]) => (
        <div key={age}>
          <p className="group-label">{age}</p>
          <ul aria-label={age}>
            {conversations.map((conversation) => (
              <ConversationItem key={conversation.id} conversation={conversation} onOpen={onOpen} />
            ))}
          </ul>
        </div>
      ))}
      <Failure error={list.error} retry={list.refetch} />
      {list.hasNextPage && (
        <button className="quiet-button" disabled={list.isFetching} onClick={() => void list.fetchNextPage()}>
          Show older
        </button>
      )}
    </div>
  );
}
