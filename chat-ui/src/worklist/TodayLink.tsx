import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { Inbox } from "lucide-react";
import { worklistQuery } from "../api/queries";
import { formatNumber } from "../format";

export function TodayLink({ onOpen }: { onOpen: () => void }) {
  const groups = useQuery(worklistQuery).data?.groups ?? [];
  // What someone has sent waits for others, and not for them.
  const total = groups.reduce((sum, group) => sum + (group.key === "sent" ? 0 : group.total), 0);
  return (
    <Link to="/" className="sidebar-row today" onClick={onOpen}>
      <Inbox />
      <span className="grow">Needs me today</span>{" "}
      {total > 0 && <span className="badge accent">{formatNumber(total)}</span>}
    </Link>
  );
}
