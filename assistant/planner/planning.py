"""From a message to one tool call, which for a change may hold several steps."""

from dataclasses import replace
from typing import Any

from assistant.planner import boundaries, corrections, follow_ups, linking, weights
from assistant.planner.context import Context
from assistant.planner.deciding import DECLINE, SURE, Plan, decide, declining, naming
from assistant.planner.examples import FOLLOW_UP
from assistant.planner.filling import APPROVER
from assistant.planner.heads import Heads, likeliest
from assistant.planner.reading import Reading
from assistant.planner.sentence import TEXT, TODAY, Sentence, tokenise
from backend import tools
from backend.services.chat.cards import Call
from backend.services.platform.iam import Actor
from backend.tools import PROPOSE, TOOLS

MAX_TOKENS = 150
_LEAD_IN = 40  # the words that are read of anything longer, whose rest must be a pasted text
_BEYOND_DOUBT = 0.95
_A_FEW_WORDS = 3


def plan(actor: Actor, typed: str, context: Context) -> Plan:
    heads, typed = weights.heads(), typed.strip()
    said = " ".join(typed.split())
    if not (tokens := tokenise(said)):
        return declining("unsure", 0)
    if len(tokens) > MAX_TOKENS:
        plain = linking.link(actor, said[: tokens[_LEAD_IN].end], context, heads)
        decided = _pasted(boundaries.with_texts(plain, typed, heads), typed, context, heads)
    else:
        plain = linking.link(actor, said, context, heads)
        worded = boundaries.with_texts(plain, typed, heads)
        decided = _whole_or_in_steps(plain, worded, context, heads)
    wants_prose = (asked_for := corrections.asked_for(context)) and asked_for.kind == "text"
    gives_up = decided.call.arguments.get("reason") == "nothing" and len(tokens) <= _A_FEW_WORDS
    is_understood = decided.sure and (decided.confidence > _BEYOND_DOUBT or gives_up or not wants_prose)
    is_understood = is_understood and not corrections.misses_the_question(decided.call, plain, context)
    if not is_understood and (answer := corrections.answered(plain, typed, context)):
        decided = Plan(answer, 1)
    return _as_one_proposal([decided], context) if decided.proposes else decided


def _pasted(worded: Sentence | None, typed: str, context: Context, heads: Heads) -> Plan:
    if worded and worded.tokens[-1].kind == TEXT and (decided := decide(Reading(worded, heads), context)).proposes:
        return decided
    return declining("unsure", 0, instead=Call(tool="draft_job", arguments={"brief": typed}) if "\n" in typed else None)


def _whole_or_in_steps(plain: Sentence, worded: Sentence | None, context: Context, heads: Heads) -> Plan:
    if decided := _in_steps(plain, worded, context, heads, at_every_verb=False):
        return decided
    reading = Reading(plain, heads)
    whole = replace(_request(reading, worded, context, heads), intents=reading.intents)
    rest = [plain.between(*part) for part in boundaries.steps(worded or plain, heads, at_every_verb=True)[1:]]
    names_another = any(token.kind in ("candidate", "job") for part in rest for token in part.tokens)
    if not rest or (whole.sure and whole.confidence > _BEYOND_DOUBT and not names_another):
        return whole
    return _in_steps(plain, worded, context, heads, at_every_verb=True) or whole


def _in_steps(
    plain: Sentence, worded: Sentence | None, context: Context, heads: Heads, *, at_every_verb: bool
) -> Plan | None:
    """None unless the message holds several orders. If any of them is not understood, none is drafted."""
    parts = boundaries.steps(worded or plain, heads, at_every_verb=at_every_verb)
    if len(parts) == 1:
        return None
    plans: list[Plan] = []
    for part in parts:
        own = worded.between(*part) if worded else None
        own = own if own and any(token.kind == TEXT for token in own.tokens) else None
        earlier = next((each.call for each in reversed(plans) if each.proposes), None)
        decided = _request(Reading(plain.between(*part), heads), own, replace(context, step=earlier), heads)
        if plans and _completes(decided.call, plans[-1].call):
            whole = Call(tool=decided.call.tool, arguments=plans.pop().call.arguments | decided.call.arguments)
            decided = replace(decided, call=whole)
        plans.append(decided)
    if all(each.proposes for each in plans):
        return _as_one_proposal(plans, context)
    failed = [each for each in plans if _is_another_order(each, plans)]
    understood = [each for each in plans if each.proposes]
    if not (failed and understood):
        return None
    instead = _as_one_proposal(understood, context).call.model_dump()
    return replace(failed[0], call=Call(tool=DECLINE, arguments=failed[0].call.arguments | {"instead": instead}))


def _completes(later: Call, earlier: Call) -> bool:
    """As "… and move them to Offer" does "Take those in Interview …"."""
    agrees = all(later.arguments.get(name, value) == value for name, value in earlier.arguments.items())
    return later.tool == earlier.tool != DECLINE and agrees


def _is_another_order(decided: Plan, plans: list[Plan]) -> bool:
    """One that was not understood, or cannot be met. Anything else is read again with the whole sentence."""
    if decided.call.tool != DECLINE:
        return False
    guessed = decided.call.arguments.get("instead", {}).get("tool")
    is_new = (
        guessed
        and decided.confidence > 0.55
        and TOOLS[guessed].proposes
        and all(each.call.tool != guessed for each in plans)
    )
    return bool(is_new) or decided.call.arguments["reason"] in ("change", "reserved")


def _request(plain: Reading, worded: Sentence | None, context: Context, heads: Heads) -> Plan:
    """Read word by word and, if some of it seems to be the user's own words, with those set apart."""
    first = _word_by_word(plain, context, heads)
    if worded is None or not (second := decide(Reading(worded, heads), context)).proposes:
        return first
    if first.call.tool == second.call.tool:
        return first if _given(first.call) >= _given(second.call) else second
    is_a_rival = first.sure and first.call.arguments.get("reason") not in ("change", "off_topic")
    return first if is_a_rival and second.confidence < min(first.confidence, _BEYOND_DOUBT) else second


def _given(call: Call) -> set[str]:
    return {name for step in tools.steps_of(call) for name in step.arguments} | call.arguments.keys()


def _word_by_word(reading: Reading, context: Context, heads: Heads) -> Plan:
    first = decide(reading, context)
    is_a_reply = not first.sure or reading.is_only_mentions or likeliest(reading.intents)[0] == FOLLOW_UP
    is_free = (asked_for := corrections.asked_for(context)) and asked_for.says.free
    idle = frozenset() if is_free else heads.everyday  # where any words will do, each of them counts
    says_when = any(token.kind in ("time", "period", TODAY) for token in reading.sentence.tokens)
    if is_a_reply and not says_when and (choice := follow_ups.chosen(reading.sentence.said, context, idle)):
        return Plan(choice, 1)
    if (not first.sure or first.proposes) and (settled := _either_way(reading.sentence, context, heads, first)):
        return settled
    if (not first.sure or _lacks_a_name(first.call)) and len(reading.unaccounted) <= 1:
        for start, end in reading.strange[:1]:
            if named := linking.as_unknown_name(reading.sentence, start, end, heads):
                second = decide(Reading(named, heads), context)
                if second.sure and second.call.tool != DECLINE:
                    return second
    return naming(first, reading)


def _either_way(sentence: Sentence, context: Context, heads: Heads, first: Plan) -> Plan | None:
    """Where only one reading of a doubtful word makes sense, or one makes the same order and says more of it."""
    is_for_many = first.proposes and first.call.tool != PROPOSE and "candidate" not in first.call.arguments
    doubtful = 1 if is_for_many else _BEYOND_DOUBT  # a stage that is missed there lets in everyone
    readings = [decide(Reading(each, heads), context) for each in linking.either_way(sentence, doubtful)]
    sound = sorted(
        (each for each in readings if each.sure), key=lambda each: -len(each.call.arguments.keys() - {"direction"})
    )
    if not sound or sound[0].confidence < (SURE if sound[0].proposes else _BEYOND_DOUBT):
        return None
    fullest, *others = (each.call for each in sound)
    if sound[0].proposes:
        return sound[0] if all(_says_more(fullest, other) for other in others) else None
    return sound[0] if not first.sure and all(other == fullest for other in others) else None


def _says_more(fuller: Call, other: Call) -> bool:
    """The same order, but for arguments that the other lacks. Given a stage, a direction is beside the point."""
    shared = {name: value for name, value in other.arguments.items() if name != "direction"}
    return fuller.tool == other.tool and all(fuller.arguments.get(name) == value for name, value in shared.items())


def _lacks_a_name(call: Call) -> bool:
    return any(each.required and name not in call.arguments for name, each in TOOLS[call.tool].parameters.items())


def _as_one_proposal(plans: list[Plan], context: Context) -> Plan:
    """An approver, named with any step, approves them all. Named alone, they approve the last draft."""
    steps: list[dict[str, Any]] = []
    whole: dict[str, Any] = {}
    for each in plans:
        whole |= each.call.arguments if each.call.tool == PROPOSE else {}
        for step in tools.steps_of(each.call):
            own = dict(step.arguments)
            if approvers := own.pop(APPROVER.name, None):
                whole[APPROVER.name] = list(dict.fromkeys([*whole.get(APPROVER.name, []), *approvers]))
            steps.append({"tool": step.tool, "arguments": own})
    last = tools.as_proposal(context.draft).arguments if context.draft else {}
    if not steps:
        whole = last | whole
    elif plans[0].corrects and [step["tool"] for step in steps] == [step["tool"] for step in last.get("steps", [])]:
        whole = last | whole | {"steps": steps}
    else:
        whole["steps"] = steps
    return Plan(Call(tool=PROPOSE, arguments=whole), min(each.confidence for each in plans))
