"""An eval run's few dealings with the real installation. Each runs in a process that has that one open."""

from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

import regex

from backend.environment import environment
from backend.services.errors import Invalid, NotFound
from backend.services.intelligence import llm
from backend.services.intelligence.llm import Connection, Task
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Actor
from evals.contenders import Contender
from evals.results import Tally


def contender(model: str, task: Task, prompt: str | None) -> Contender:
    """The model with the active prompts, apart from the one that is given."""
    prompts = {each: llm.find_prompt(SYSTEM, each) for each in Task}
    if prompt:
        prompts[task] = llm.checked_prompt(task, _prompt(task, prompt))
    return Contender(f"{model} with prompt {prompt}" if prompt else model, connection(model), prompts)


def connection(model: str) -> Connection:
    """One from the admin, perhaps as `NAME@VERSION`. Any other name is that of a local model."""
    versioned = regex.fullmatch(r"(.+)@(\d{1,6})", model)
    try:
        found = llm.find_connection(SYSTEM, *((versioned[1], int(versioned[2])) if versioned else (model,)))
    except NotFound:
        if versioned:
            raise
        url = str(environment().model_url)
        found = Connection.checked(name=model, model=model.removeprefix("ollama:"), url=url)
        if found.external:
            raise Invalid(
                f"{model} at {found.host} is not local. Connect it in the admin, and give its name."
            ) from None
    if fault := found.fault():
        raise Invalid(fault)
    return found


def admit(email: str | None, external: Connection, task: Task) -> None:
    llm.admit_trial(_payer(email), external, task)


def charge(email: str | None, usd: Decimal) -> None:
    llm.charge_trial(_payer(email), usd)


def record(email: str | None, tested: Contender, tallies: Sequence[Tally], full: bool) -> None:
    actor = iam.actor_for_email(email) if email else SYSTEM
    for tally in tallies:
        llm.record_eval(
            actor, connection=tested.connection, prompt=tested.prompts[tally.task], full=full, **vars(tally)
        )


def require_admin(email: str) -> None:
    iam.require(iam.actor_for_email(email), iam.Action.CONFIGURE)


def _payer(email: str | None) -> Actor:
    if not email:
        raise Invalid("An external model runs on someone's entitlement and budget. Add --as and an admin's email.")
    return iam.actor_for_email(email)


def _prompt(task: Task, given: str) -> str:
    if given in ("active", "shipped"):
        return llm.find_prompt(SYSTEM, task) if given == "active" else llm.shipped_prompt(task)
    if regex.fullmatch(r"[0-9]{1,6}", given):
        return llm.find_prompt(SYSTEM, task, int(given))
    try:
        return Path(given).read_text(encoding="utf-8-sig")
    except (OSError, ValueError):
        raise Invalid(f"{given} cannot be read. Give a UTF-8 file, a version's number, active or shipped.") from None
