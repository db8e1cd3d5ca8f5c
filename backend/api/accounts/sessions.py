from uuid import UUID

from allauth.account.adapter import get_adapter
from django.contrib.auth import get_user_model
from django.http import HttpRequest

from backend.services.errors import NotFound


def sign_in(request: HttpRequest, user_id: UUID) -> None:
    """Start a session for this user, ending any other. The caller has established that they may have one."""
    user = get_user_model().objects.filter(pk=user_id, is_active=True).first()
    if user is None:
        raise NotFound("There is no such active user.")
    get_adapter(request).login(request, user)
