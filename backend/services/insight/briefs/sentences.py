"""A job said in a sentence or two. Each field takes its words out, and what is left becomes the description."""

from calendar import month_name

import regex

from backend.services import text
from backend.services.insight.briefs import requirements, values
from backend.services.insight.briefs.brief import Brief
from backend.services.insight.briefs.lexicon import Lexicon
from backend.services.insight.briefs.values import COUNT, TYPE
from backend.services.platform.config import Vocabulary

_JOB = (
    r"(?:job(?: ad| advert| posting| opening| description)?|role|position|opening|vacanc(?:y|ie)|req(?:uisition)?"
    r"|posting|description|listing|advert|ad(?= for|:))s?"
)
_NAME = r"(?-i:\p{Lu})[\w'’-]*(?: (?:(?:de|am|upon|on) )?(?-i:\p{Lu})[\w'’-]*){0,3}"

_CALLED = regex.compile(
    r"(?i)\b(?:titled|called|named|title(?: is|:)?) (?:[\"“']([^\"”]+)[\"”']|([^,;.]+?)(?=[,;.]| in |$))"
)
_QUOTED = regex.compile(r"[\"“]([^\"”]+)[\"”]")
_BEFORE_PAY = regex.compile(
    r"(?i)\b(?:(?:with|on|at|for|and|an?|the|base|salary|range|band|of|is|pay|pays|paying|around|about):? )*$"
)
_SECRECY = regex.compile(
    r"(?i)(?:\b(?:and |keep it |mark it (?:as )?|make it |it[’']?s |it is |this is |strictly )*)"
    r"\b(?P<denied>not |non-)?confidential(?:ly)?\b(?P<noun> (?:data|information|records|files|documents|matters))?"
)
_OPENINGS = regex.compile(
    rf"(?i)\b(?:with )?(?:({COUNT}) (?:open )?(?:openings?|positions?|vacanc(?:y|ies)|headcount|hires|seats|roles)\b"
    rf"|(?:headcount|openings|vacancies)(?: of|:)? ({COUNT})\b|x ?([2-9])\b)"
)
_MANAGER = regex.compile(
    r"(?i)\b(?:(?:reporting|reports?) (?:directly )?(?:in)?to|managed by"
    r"|(?:with |the )?hiring manager(?: is| will be|:)?) @?(?P<who>[\w.+-]+@[\w.-]*\w"
    r"|[\w'’-]+(?: (?!(?:and|in|with|at|for|on|who|from|must|based)\b)[\w'’-]+){0,3})"
    rf"|\b(?:with )?(?P<who>{_NAME}) (?:as|is) (?:the )?hiring manager\b"
)
_BREAK = regex.compile(r"(?P<full>[;|]|(?<!\b(?i:sr|jr|snr|e\.g|incl|st))[.!](?: |$)| [-–—·•] )|,(?![^()]*\)|\d)")
_OPENER = regex.compile(
    r"(?i)^(?:(?:we|i)(?: are|[’']re| am|[’']m)? "
    r"|(?:need|want|hiring(?! manager)|hire|looking|seeking|to|for|from|as|of|me|us|up|this)\b:? ?"
    rf"|(?:an?|the|another|new(?! business)|draft)\b(?![-&/]) ?|(?!(?-i:\p{{Lu}}\w+ \p{{Lu}})){_JOB}\b:? ?)*"
)
_BEFORE_TITLE = regex.compile(
    rf"(?i)(?!contract(?! {_JOB})|intern|apprentice)({TYPE}|(?:fully )?remote|{_NAME}(?<=-based)) "
)
_AFTER_TITLE = regex.compile(
    rf"(?i)(?:^| )(?:(?P<job>{_JOB})\b"
    r"|(?<!(?:assistant|secretary|advis[eo]r|\bpa) (?=to ))"
    r"(?=(?:in|at|for|with|to|on|based|located|who|that|which|starting|from|within|needed|wanted)\b(?!-)))"
)
_RANK = regex.compile(r"(?i)(?:(?:senior|associate|sr\.?) )?(?:director|[se]?vp|vice president|head|manager|lead)")
_CUE = regex.compile(
    r"(?i)(?:^| )(?:(?:and|but|who|that|they|you|should) )*"
    r"(?:(?P<nice>nice[ -]to[ -]haves?|good to have|(?:ideally|preferably)(?: with)?|bonus(?: points)?(?: for|(?=:))"
    r"|(?:preferred|desirable|optional)(?: skills)?(?=:))"
    r"|must[ -](?:haves?|know)|(?P<keep>must)|requir(?:es|ing|e|ements?(?=:| are))|needing|knows?"
    r"|(?<!(?:special|additional) )needs?(?: to (?:have|know))?|(?<=(?:who|should|they) )(?:has|have|holds?|speaks?)"
    r"|(?:required|essential)(?: skills|(?=:))|skills(?=:)|(?P<weak>with))(?: are| is)?:? (?=\S)"
)
_ASIDE = regex.compile(
    r"(?i)(?:starting|starts?|to|in|at|for|on|from|we|our|it|this|the|they|based|located|working|hybrid|on-?site|no|not"
    r"|asap|urgent|please|plus|salary|reporting|reports|hiring)\b"
)
_WHERE = regex.compile(
    r"(?i)\b(?:(?:based|located|location:?) (?:(?:in|at|out of) )?|(?P<how>in|at|for|on|within|join|department:?) )"
    r"(?:(?:our|the) )?"
    r"(?P<name>(?:(?!(?:in|at|for|on|with|to|who|team|department|dept|office|starting|from)\b)[\w&'’-]++ ?){1,4})"
    r"(?P<unit>team|department|dept|office)?"
)
_EMPLOYED = regex.compile(
    rf"(?i)(?:(?:on |as )?an? )?(?P<length>{COUNT}[ -](?:month|year|week)s? )?{TYPE}(?: {TYPE})?(?: basis| {_JOB})?"
)
_FILLER = frozenset(
    ["a", "an", "the", "and", "to", "please", "job", "role", "position", "new", "for", "with", "is", "it"]
)


def read(lexicon: Lexicon, said: str, *, titled: bool = True) -> Brief:
    """`titled` says that it may begin with the job's title."""
    return _Reader(lexicon, " ".join(said.split())).read(titled=titled)


class _Reader:
    def __init__(self, lexicon: Lexicon, said: str) -> None:
        self.lexicon, self.rest = lexicon, said
        self.brief = Brief()
        self.left: list[str] = []
        self.must: bool | None = None  # what the list being read is of, if one is

    def read(self, *, titled: bool) -> Brief:
        if titled and (named := _CALLED.search(self.rest) or _QUOTED.search(self.rest)):
            self.brief.title = values.title(named[named.lastindex or 0])
            self.cut(*named.span())
        self.pay()
        self.secrecy()
        self.openings()
        self.manager()
        at, untitled = 0, titled
        for end in [*_BREAK.finditer(self.rest), None]:
            if clause := self.rest[at : end.start() if end else None].strip():
                untitled = self.clause(clause, untitled=untitled)
            if end:
                at, self.must = end.end(), None if end["full"] else self.must
        left = ", ".join(part.strip() for part in self.left if set(text.words(part)) - _FILLER)
        self.brief.description = left and f"{left[0].upper()}{left[1:]}."
        return self.brief

    def cut(self, start: int, end: int, leaving: str = " ; ") -> None:
        self.rest = f"{self.rest[:start].rstrip()}{leaving}{self.rest[end:].lstrip()}"

    def pay(self) -> None:
        spans = values.salaries(self.rest)
        if values.read_pay(self.brief, [self.rest[start:end] for start, end in spans]):
            for start, end in reversed(spans):
                words = _BEFORE_PAY.search(self.rest, endpos=start)
                self.cut(words.start() if words else start, end)
        else:
            self.left += [self.rest[start:end] for start, end in spans]
            for start, end in reversed(spans):
                self.cut(start, end)

    def secrecy(self) -> None:
        if found := next((each for each in _SECRECY.finditer(self.rest) if not each["noun"]), None):
            self.brief.confidential = not found["denied"]
            self.cut(*found.span(), leaving=" ")

    def openings(self) -> None:
        if found := _OPENINGS.search(self.rest):
            self.brief.openings = values.count(found[found.lastindex or 0])
            self.cut(*found.span())

    def manager(self) -> None:
        if found := _MANAGER.search(self.rest):
            if not values.read_manager(self.brief, self.lexicon, found["who"]):
                self.left.append(found[0])
            self.cut(*found.span())

    def clause(self, clause: str, *, untitled: bool) -> bool:
        """Returns whether the title may still follow."""
        if untitled and not (clause := _OPENER.sub("", clause)):
            return True
        cues = [cue for cue in _CUE.finditer(clause) if self.begins_a_list(cue)]
        lead = clause[: cues[0].start()] if cues else clause
        if untitled and not self.brief.title and not requirements.VERDICT.search(lead):
            self.fields(self.title(lead))
        elif self.continues_title(lead):
            self.brief.title = f"{self.brief.title}, {lead}"
        elif lead:
            self.item(lead)
        for cue, following in zip(cues, [*cues[1:], None], strict=False):
            self.must = not cue["nice"]
            self.item(
                clause[cue.start("keep") if cue["keep"] else cue.end() : following.start() if following else None],
                cued=True,
            )
        return False

    def continues_title(self, said: str) -> bool:
        """As in "Director, Customer Support"."""
        rank = _RANK.fullmatch(self.brief.title or "") and self.must is None
        return bool(rank and regex.fullmatch(_NAME, said) and _is_a_line_of_work(said))

    def begins_a_list(self, cue: regex.Match[str]) -> bool:
        """ "With" does so only before a skill: not in "with a company car"."""
        before, after = cue.string[: cue.start()], cue.string[cue.end() :]
        if requirements.DENIAL.search(cue.string):
            return False
        if not cue["weak"]:
            return True
        skilled = self.lexicon.skills_in(f"with {after}") or regex.search(
            r"^\p{Lu}|experience|skills|licen|degree", after
        )
        return (
            bool(skilled)
            and not _CUE.search(f"{before} ")
            and not regex.search(r"(?i)(?:experienced?|familiar\w*)$", before)
        )

    def title(self, lead: str) -> str:
        """Takes the title from the start of these words, and returns the rest."""
        counted = regex.match(rf"(?i)({COUNT})(?: ?x)? (?!(?:month|year|week|day)s?\b)(?:new |more )?", lead)
        lead = lead[counted.end() :] if counted else lead
        while kind := _BEFORE_TITLE.match(lead):
            self.fields(kind[1])
            lead = _OPENER.sub("", lead[kind.end() :])
        for aside in regex.finditer(r" ?\(([^()]*)\)", lead):
            if all(self.field(part.strip()) for part in aside[1].split(",")):
                lead = lead.replace(aside[0], "")
        end = _AFTER_TITLE.search(lead)
        said, rest = (lead[: end.start()], lead[end.end() :]) if end else (lead, "")
        if end and end["job"] and self.field(said):  # "an Engineering job"
            lead, said = rest, ""
        if not said and (later := regex.search(r"(?i)\bfor an? ", lead)):
            self.fields(lead[: later.start()])
            return self.title(lead[later.end() :])
        if (counted and values.count(counted[1]) > 1) or (self.brief.openings or 0) > 1:
            said = regex.sub(r"(?<=[a-z]{3})(?<!s|ic|sale|tion|op)s$", "", regex.sub(r"(?<=ar)ies$", "y", said))
        self.brief.title = None if self.lexicon.place(said) else values.title(said)
        if not self.brief.title:
            return f"{counted[0] if counted else ''}{lead}"
        if counted:
            self.brief.openings = values.count(counted[1])
        if learner := regex.search(r"(?i)\b(?:intern|apprentice)(?:ship)?$", said):
            self.field(learner[0])
        return rest

    def item(self, said: str, *, cued: bool = False) -> None:
        """A requirement if a list is being read or it says that it is one, and otherwise a field."""
        said = regex.sub(r"(?i)^(?:and|but) ", "", said.strip())
        if not cued and self.field(said):
            return
        verdict = requirements.VERDICT.search(said)
        aside = _ASIDE.match(said) or any(map(self.lexicon.place, said.split(" or ")))
        listed = cued or (self.must is not None and not aside)
        if not (verdict or listed or self.lexicon.term(Vocabulary.SKILL, said)):
            self.must = None
            self.fields(said)
            return
        if (where := regex.search(rf"(?i) (?:based )?in ({_NAME})$", said)) and self.lexicon.place(where[1]):
            said = said[: where.start()] if self.field(where[1]) else said
        found = requirements.read(self.lexicon, said, must=self.must is not False, listing=True)
        self.brief.require(found)
        self.left += [] if found else [said]

    def field(self, said: str) -> bool:
        """Takes words that are nothing but a department, a place or a kind of employment."""
        brief, name = (
            self.brief,
            regex.sub(r"(?i)^(?:fully |100% |the )| (?:team|department|office|only)$|-based$", "", said),
        )
        employed = _EMPLOYED.fullmatch(said)
        if not brief.employment_type and (employed or self.lexicon.term(Vocabulary.EMPLOYMENT_TYPE, said)):
            brief.employment_type = values.employment_type(self.lexicon, said)
            self.left += [said] if employed and employed["length"] else []
        elif self.must is not None and self.lexicon.term(Vocabulary.SKILL, said):
            return False
        elif not brief.department and (department := self.lexicon.term(Vocabulary.DEPARTMENT, name)):
            brief.department = department
        elif not brief.location and (place := self.lexicon.place(name) or _office(said)):
            brief.location = place
        else:
            return False
        return True

    def fields(self, said: str) -> None:
        """Takes "in Berlin" and "for the Sales team" out of longer words."""
        if not self.field(said.strip()):
            if remote := regex.match(r"(?i) ?(?:fully )?(remote) (?:with)?in\b", said):  # "remote within Europe"
                self.field(remote[1])
            self.left.append(" ".join(_WHERE.sub(self.where, said).split()))

    def where(self, found: regex.Match[str]) -> str:
        """What remains of the phrase. "In our Leeds clinic" gives a place, and still has more to say."""
        name, unit, how = found["name"].strip(), (found["unit"] or "").lower(), (found["how"] or "in").lower()
        if self.field(name):
            return ""
        proper = regex.match(_NAME, name)
        place = self.lexicon.place(name.rpartition(" ")[0]) or (proper and proper[0])
        if not place or self.brief.location or unit not in ("", "office") or how not in ("in", "at"):
            return found[0]
        whole = place == name
        other = place in month_name or regex.search(r"\d", place) or self.lexicon.term(Vocabulary.SKILL, place)
        if other or _is_a_line_of_work(place) or (how == "at" and whole and not unit):
            return found[0]
        self.brief.location = self.lexicon.place(place) or place
        return "" if whole else found[0]


def _office(said: str) -> str | None:
    found = regex.fullmatch(rf"({_NAME})(?: office|-based)", said)
    return found[1] if found and found[1] not in ("Head", "Home", "Office", "Field", "Back", "Front") else None


def _is_a_line_of_work(name: str) -> bool:
    """ "In Finance" may be a department that the company does not have yet, and is no place."""
    work = (
        r"\w{4,}ing|\w+(?:tions?|ment|ance|ology|ics|ity|ces)|sales|legal|product|design|data|support|research|people"
    )
    return bool(regex.search(rf"(?i)\b(?:{work}|success|test|hr|it|qa)$", name)) and name not in ("France", "Beijing")
