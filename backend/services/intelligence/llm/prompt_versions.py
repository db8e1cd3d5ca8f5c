"""Changing a prompt without a deploy."""

from uuid import UUID

from backend.services.errors import Invalid, NotFound
from backend.services.intelligence.llm import evaluations, gates, prompts
from backend.services.intelligence.llm.choices import Task
from backend.services.intelligence.llm.control_models import AiPolicy, PromptActivation, PromptVersion
from backend.services.platform import audit, iam
from backend.services.platform.iam import Action, Actor


@iam.atomic_as_actor
def store_shipped_prompts(actor: Actor, /) -> None:
    """Keep this release's prompts as versions, so that they can be gone back to after the next."""
    iam.require(actor, Action.CONFIGURE)
    _take_turn()
    stored = set(PromptVersion.objects.filter(shipped=True).values_list("task", "digest"))
    for task in Task:
        if (task, prompts.prompt_digest(text := prompts.shipped_prompt(task))) not in stored:
            _store(task, text, shipped=True)


@iam.atomic_as_actor
def add_prompt(actor: Actor, /, task: Task, text: str, note: str = "") -> UUID:
    """A new version, which is not active."""
    store_shipped_prompts(actor)
    text = prompts.checked_prompt(task, text)
    if same := PromptVersion.objects.filter(task=task, text=text).first():
        raise Invalid(f"Version {same.number} has this text already.")
    version = _store(task, text, note=note)
    audit.changed(actor, "prompt.add", [version.id], task=task, number=version.number)
    return version.id


@iam.atomic_as_actor
def activate_prompt(actor: Actor, version_id: UUID, /) -> None:
    """A changed prompt needs a passing run on each model that it would reach. Going back to one needs no new run."""
    iam.require(actor, Action.CONFIGURE)
    policy = _take_turn()
    if not (version := PromptVersion.objects.filter(pk=version_id).first()):
        raise NotFound("There is no such version.")
    task = Task(version.task)
    if not version.shipped:
        is_new = not version.activations.exists()
        serving = [each for each in gates.enabled_connections() if not gates.company_forbids(policy, each, task)]
        if is_new and not serving:
            raise Invalid(f"{version} cannot be activated: no language model is set up to evaluate it on.")
        for connection in serving:
            if lack := evaluations.lacking(task, version.text, connection, needs_a_run=is_new):
                raise Invalid(
                    f"{version} cannot be activated: with this text, {lack}. Run `talentflow eval` on it first."
                )
    is_current = version.shipped and version.text == prompts.shipped_prompt(task)
    PromptActivation.objects.create(version=version, follows_releases=is_current)
    audit.changed(actor, "prompt.activate", [version.id], task=task, number=version.number)


def find_prompt(actor: Actor, task: Task, version: int | None = None) -> str:
    """The text of the active version, or of the one with this number."""
    iam.require(actor, Action.CONFIGURE)
    if version is None:
        return prompts.active_prompt(task)
    store_shipped_prompts(actor)
    if not (found := PromptVersion.objects.filter(task=task, number=version).first()):
        raise NotFound(f"The prompt for {task.label.lower()} has no version {version}.")
    return found.text


def _take_turn() -> AiPolicy:
    """Versions cannot be locked, since the running role cannot update them."""
    return AiPolicy.objects.select_for_update().get()


def _store(task: Task, text: str, *, shipped: bool = False, note: str = "") -> PromptVersion:
    number = PromptVersion.objects.filter(task=task).count() + 1
    return PromptVersion.objects.create(
        task=task, number=number, text=text, digest=prompts.prompt_digest(text), shipped=shipped, note=note
    )
