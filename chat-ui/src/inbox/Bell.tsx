import "./inbox.css";
import { Popover } from "@base-ui/react/popover";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Bell as BellIcon, CheckCheck, Settings2 } from "lucide-react";
import { useState } from "react";
import { refetch } from "../api/changes";
import { api } from "../api/client";
import { NOTIFICATIONS_PER_PAGE, notificationsQuery, operationsQuery } from "../api/queries";
import { formatNumber } from "../format";
import { Failure } from "../ui/Failure";
import { Skeleton } from "../ui/Skeleton";
import { NotificationItem } from "./NotificationItem";
import { OperationView, useFinishedOperations } from "./OperationView";
import { PreferencesDialog } from "./PreferencesDialog";
import { Toasts } from "./Toasts";

const OPERATIONS_SHOWN = 3;

export function Bell() {
  const [open, setOpen] = useState(false);
  const [choosing, setChoosing] = useState(false);
  const [limit, setLimit] = useState(NOTIFICATIONS_PER_PAGE);
  const list = useQuery(notificationsQuery(limit));
  const operations = useQuery(operationsQuery).data?.items;
  useFinishedOperations(operations);
  const readAll = useMutation({
    mutationFn: () => api.POST("/api/v1/notifications/read"),
    onSuccess: () => refetch("notifications"),
  });

  const unread = list.data?.unread ?? 0;
  const working = operations?.some(({ can_cancel }) => can_cancel);
  const recent = operations?.filter((each, at) => each.can_cancel || at < OPERATIONS_SHOWN) ?? [];
  return (
    <>
      <Popover.Root open={open} onOpenChange={setOpen}>
        {working && <span className="spinner" role="img" aria-label="Work is under way" title="Work is under way" />}
        <Popover.Trigger
          className="icon-button bell"
          aria-label={unread > 0 ? `Notifications, ${formatNumber(unread)} unread` : "Notifications"}
        >
          <BellIcon />
          {unread > 0 && <span className="unread" data-count={unread > 99 ? "99+" : unread} />}
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Positioner className="floating" align="end" sideOffset={6} collisionPadding={8}>
            <Popover.Popup className="popup inbox">
              <div className="inbox-header">
                <Popover.Title className="grow">Notifications</Popover.Title>
                <button
                  className="quiet-button"
                  aria-disabled={unread === 0}
                  onClick={() => unread > 0 && readAll.mutate()}
                >
                  <CheckCheck /> Mark all as read
                </button>
                <button
                  className="icon-button"
                  aria-label="Notification preferences"
                  onClick={() => {
                    setOpen(false);
                    setChoosing(true);
                  }}
                >
                  <Settings2 />
                </button>
              </div>
              <div className="inbox-body">
                <Failure error={list.error ?? readAll.error} retry={list.refetch} />
                {list.isPending && <Skeleton lines={3} />}
                {list.data?.count === 0 && (
                  <p className="inbox-empty">Nothing new. Approvals, mentions and interviews will appear here.</p>
                )}
                <ul aria-label="Notifications" className="notifications">
                  {list.data?.items.map((notification) => (
                    <NotificationItem key={notification.id} notification={notification} onOpen={() => setOpen(false)} />
                  ))}
                </ul>
                {list.data && list.data.count > limit && (
                  <button className="quiet-button" onClick={() => setLimit(limit + NOTIFICATIONS_PER_PAGE)}>
                    Show older
                  </button>
                )}
              </div>
              {recent.length > 0 && (
                <div className="inbox-operations">
                  <h3 className="group-label">Operations</h3>
                  {recent.map((operation) => (
                    <OperationView key={operation.id} operation={operation} folded />
                  ))}
                </div>
              )}
            </Popover.Popup>
          </Popover.Positioner>
        </Popover.Portal>
      </Popover.Root>
      <Toasts notifications={list.data?.items} quiet={open} onShowAll={() => setOpen(true)} />
      {choosing && <PreferencesDialog onClose={() => setChoosing(false)} />}
    </>
  );
}
