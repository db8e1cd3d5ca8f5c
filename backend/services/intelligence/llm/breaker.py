"""Stops asking a model that keeps failing. Every process shares it, through the database."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from backend.services.intelligence.llm.connection import Connection
from backend.services.intelligence.llm.control_models import Breaker

FAILURES, WINDOW, PAUSE = 5, timedelta(seconds=60), timedelta(seconds=30)


@transaction.atomic
def record_failure(connection: Connection) -> None:
    now = timezone.now()
    breaker, _ = Breaker.objects.select_for_update().get_or_create(endpoint=connection.endpoint)
    breaker.failures = [*(at for at in breaker.failures if at > now - WINDOW), now][-FAILURES:]
    if breaker.open_until or len(breaker.failures) == FAILURES:
        breaker.open_until = now + PAUSE
    breaker.save()


def claim_trial(connection: Connection) -> bool:
    """After the pause one attempt goes through, while the others wait for another pause or for its success."""
    now = timezone.now()
    breaker = Breaker.objects.filter(endpoint=connection.endpoint)
    claimed = breaker.filter(open_until__lte=now).update(open_until=now + PAUSE)
    return bool(claimed) or not breaker.filter(open_until__gt=now).exists()


def close(connection: Connection) -> None:
    Breaker.objects.filter(endpoint=connection.endpoint).delete()
