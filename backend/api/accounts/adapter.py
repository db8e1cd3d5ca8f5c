"""Fits django-allauth to TalentFlow: nobody signs up, and the audit log hears of every attempt."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth import get_user_model
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest, HttpResponse

from backend.services.platform import audit, iam
from backend.services.platform.iam import Actor, ActorKind

_STRANGER = Actor(ActorKind.USER)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def login(self, request: HttpRequest, user: AbstractBaseUser) -> None:
        audit.changed(_as_actor(user), "session.start", [user.pk])
        super().login(request, user)

    def logout(self, request: HttpRequest) -> None:
        if request.user.is_authenticated:
            audit.changed(_as_actor(request.user), "session.end", [request.user.pk])
        super().logout(request)

    def authentication_failed(self, request: HttpRequest, **credentials: Any) -> None:
        # What was typed stays out of the log: it may be a password in the wrong box.
        users = get_user_model().objects.filter(email=credentials.get("email", "").lower())
        audit.denied(_STRANGER, "session.start", users.values_list("pk", flat=True))

    def respond_user_inactive(self, request: HttpRequest, user: AbstractBaseUser) -> HttpResponse:
        audit.denied(_STRANGER, "session.start", [user.pk])
        response: HttpResponse = super().respond_user_inactive(request, user)
        return response

    def set_password(self, user: AbstractBaseUser, password: str) -> None:
        iam.set_password(_as_actor(user), password)
        user.refresh_from_db(fields=["password"])  # the session is kept alive with the new hash


def _as_actor(user: AbstractBaseUser) -> Actor:
    return Actor(ActorKind.USER, user.pk)
