"""Which of a job's requirements and screening questions a request means."""

from collections.abc import Sequence
from typing import Any

from backend.services import text
from backend.services.chat.cards import Choice
from backend.services.errors import Invalid
from backend.services.hiring.jobs import Requirement, Wording
from backend.services.insight import briefs
from backend.tools.request import AskBack, Place, Request

_LONGEST_ARGUMENT = 200
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5}
_ABOUT_A_QUESTION = frozenset(["the", "a", "one", "screening", "question", "number", "about", "on"])


def changed(request: Request[Any], job: Wording) -> tuple[list[Requirement], list[str]]:
    """Those to add or replace, and the names of those to drop."""
    asked = request.arguments
    reweigh = getattr(asked, "reweigh", [])
    every = [*asked.must_have, *asked.nice_to_have, *asked.drop_skills, *reweigh]
    if reweigh and not asked.weight:
        choices = [Choice(label=str(weight), call=request.but(weight=weight)) for weight in range(1, 6)]
        raise AskBack("What weight, from 1 to 5?", "weight", choices)
    if asked.weight and not (asked.must_have or asked.nice_to_have or reweigh):
        argument = "reweigh" if hasattr(asked, "reweigh") else "must_have"
        names = [each.name[:_LONGEST_ARGUMENT] for each in job.requirements]
        choices = [Choice(label=name, call=request.but(**{argument: [name]})) for name in names]
        raise AskBack(f"Which requirement gets the weight {asked.weight}?", argument, choices)
    if not every:
        return [], []
    lexicon = briefs.Lexicon(request.actor, "\n".join(every))
    held = {text.key(each.name): each for each in job.requirements}

    def wanted(said: str, *, must: bool) -> Requirement:
        named = briefs.requirement(lexicon, said, must=must)
        return held.get(text.key(named.name), named).model_copy(update={"must": must})

    def existing(argument: str, said: str) -> Requirement:
        exact = held.get(text.key(briefs.requirement(lexicon, said, must=True).name))
        names = [each.name for each in job.requirements]
        return exact or job.requirements[_which(request, argument, said, names, f"{job.title} has no requirement")]

    required = [wanted(said, must=True) for said in asked.must_have]
    required += [wanted(said, must=False) for said in asked.nice_to_have]
    dropped = [existing("drop_skills", said).name for said in asked.drop_skills]
    kinds: dict[str, bool | None] = dict.fromkeys(map(text.key, dropped))
    for each in required:
        if kinds.setdefault(text.key(each.name), each.must) != each.must:
            raise Invalid(f"That says two things of {each.name}. Make it a must-have or a nice-to-have, or drop it.")
    reweighed = [existing("reweigh", said) for said in reweigh]
    weight = {"weight": asked.weight} if asked.weight else {}
    return [each.model_copy(update=weight) for each in (*reweighed, *required)], dropped


def question(request: Request[Any], job: Wording, said: str) -> str:
    """By its number, or by some of its words."""
    words = [word for word in text.words(said) if word not in _ABOUT_A_QUESTION]
    places = {str(n): n for n in range(1, len(job.questions) + 1)} | _ORDINALS | {"last": len(job.questions)}
    place = places.get(" ".join(words), 0)
    if 0 < place <= len(job.questions):
        return job.questions[place - 1]
    lacks = f"{job.title} has no screening question"
    return job.questions[_which(request, "drop_question", said, job.questions, lacks, words)]


def _which(
    request: Request[Any], argument: str, said: str, names: Sequence[str], lacks: str, words: list[str] | None = None
) -> int:
    if not names:
        raise Invalid(f"{lacks}s, so nothing would change.")
    wanted = set(text.words(said) if words is None else words)
    exact = [at for at, name in enumerate(names) if text.key(name[:_LONGEST_ARGUMENT]) == text.key(said)]
    fitting = exact or [at for at, name in enumerate(names) if wanted <= set(text.words(name))]
    if len(fitting) == 1:
        return fitting[0]
    place = Place(argument, negated=False)
    options = [names[at][:_LONGEST_ARGUMENT] for at in fitting or range(len(names))]
    choices = [Choice(label=name, call=place.changed(request.call, [name], said)) for name in options]
    doubt = f"“{said}” fits several." if fitting else f"{lacks} like “{said}”."
    raise AskBack(f"{doubt} Which do you mean?", argument, choices)
