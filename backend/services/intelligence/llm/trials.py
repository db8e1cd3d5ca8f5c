"""What the real installation has to say about an eval run, which `trying` takes past the throwaway company's gates."""

from dataclasses import replace
from decimal import Decimal

from backend.services.intelligence.llm import gates
from backend.services.intelligence.llm.choices import Task
from backend.services.intelligence.llm.connection import Connection
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor


def admit_trial(actor: Actor, connection: Connection, task: Task) -> None:
    """Raises `Unavailable` at any gate but consent, since the data is nobody's. It need not be enabled yet."""
    iam.require(actor, Action.CONFIGURE)
    now = gates.read(actor, task)
    agreed = replace(now, connections=[connection], access=now.access.model_copy(update={"external_consent": True}))
    if reason := agreed.forbids(connection, task):
        raise reason


def charge_trial(actor: Actor, usd: Decimal) -> None:
    iam.require(actor, Action.CONFIGURE)
    gates.spend(actor, usd)
