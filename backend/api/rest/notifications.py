"""The caller's notifications."""

from uuid import UUID

from ninja import Query, Router, Status

from backend.api.authentication import Request
from backend.api.rest.paging import Window
from backend.services.platform import notifications
from backend.services.platform.notifications import NotificationPage, Preferences

router = Router(tags=["Notifications"])


@router.get("/notifications", response=NotificationPage)
def list_notifications(request: Request, query: Query[Window]) -> NotificationPage:
    """Newest first. The WebSocket at `/api/v1/live` says when to fetch them again."""
    return notifications.recent(request.auth, limit=query.limit, offset=query.offset)


@router.post("/notifications/read", response={204: None})
def read_all_notifications(request: Request) -> Status[None]:
    notifications.mark_all_read(request.auth)
    return Status(204, None)


@router.get("/notifications/preferences", response=Preferences)
def get_notification_preferences(request: Request) -> Preferences:
    return notifications.preferences(request.auth)


@router.put("/notifications/preferences", response=Preferences)
def set_notification_preferences(request: Request, wanted: Preferences) -> Preferences:
    """A topic that is left out is turned on."""
    return notifications.set_preferences(request.auth, wanted)


@router.post("/notifications/{id}/read", response={204: None})
def read_notification(request: Request, id: UUID) -> Status[None]:
    notifications.mark_read(request.auth, id)
    return Status(204, None)


@router.post("/notifications/{id}/dismiss", response={204: None})
def dismiss_notification(request: Request, id: UUID) -> Status[None]:
    notifications.dismiss(request.auth, id)
    return Status(204, None)
