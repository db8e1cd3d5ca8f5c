"""Colleagues whom a request names, where "me" is an argument of its own."""

from typing import Any
from uuid import UUID

from backend.tools.request import Request


def colleagues_in(request: Request[Any], argument: str, *, myself: bool) -> list[UUID]:
    """Those named in an argument, and perhaps the asker."""
    return [pk for pk in dict.fromkeys([*request.ids(argument), myself and request.actor.user_id]) if pk]
