"""The two kinds of transaction: one that acts for someone, and one that cannot write."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Concatenate

from django.db import connection, transaction

from backend.services.platform import audit
from backend.services.platform.actors import Actor

_acting: ContextVar[Actor | None] = ContextVar("acting", default=None)


@contextmanager
def acting(actor: Actor) -> Iterator[None]:
    """A transaction whose triggers know the actor. Hiring tables refuse a write outside one."""
    outer = _acting.get()
    token = _acting.set(actor)
    try:
        with audit.outlasting(), transaction.atomic():
            _tell_triggers(actor)
            yield
            # The setting outlives a savepoint that is released, though not one that is rolled back.
            if outer and outer != actor:
                _tell_triggers(outer)
    finally:
        _acting.reset(token)


def atomic_as_actor[**P, R](service: Callable[Concatenate[Actor, P], R]) -> Callable[Concatenate[Actor, P], R]:
    @wraps(service)
    def in_transaction(actor: Actor, /, *args: P.args, **kwargs: P.kwargs) -> R:
        with acting(actor):
            return service(actor, *args, **kwargs)

    return in_transaction


@contextmanager
def read_only() -> Iterator[None]:
    with audit.outlasting(), transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION READ ONLY")
        yield


def _tell_triggers(actor: Actor) -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT set_config('talentflow.actor_kind', %s, true), set_config('talentflow.user_id', %s, true)",
            [actor.kind.value, str(actor.user_id or "")],
        )
