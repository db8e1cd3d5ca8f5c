"""Invented words, each list with a few that are everywhere and a long tail of rare ones."""

from collections.abc import Iterable
from itertools import accumulate, product
from random import Random


class LongTail:
    """Draws by Zipf's law. A larger `flatness` makes the commonest words less dominant."""

    def __init__(self, common: str, rare: Iterable[str], flatness: int = 2) -> None:
        tail = list(rare)
        Random(0).shuffle(tail)
        self.common = common.split(", ")
        self._words = list(dict.fromkeys([*self.common, *tail]))
        self._weights = list(accumulate(1 / (rank + flatness) for rank in range(len(self._words))))

    def draw(self, random: Random) -> str:
        return random.choices(self._words, cum_weights=self._weights)[0]


def _joined(*parts: str, between: str = "") -> list[str]:
    return [between.join(pieces) for pieces in product(*(part.split() for part in parts))]


_STARTS = "Al Bar Bel Cor Dal Dra El Fen Gar Hal Is Jor Kal Kre Lun Mar Nor Ol Pra Quin Ros Sel Tor Ul Var Wen Yar Zel"
_MIDDLES = "a e i o u ad an ar eb el en id im is ok ol or ub un ur"
_FIELDS = "Payments Mobile Network Research Logistics Compliance Retail Claims Robotics Billing Storage Clinical"
_CRAFTS = "Engineer Analyst Architect Consultant Coordinator Technician Strategist Auditor"

FIRST_NAMES = LongTail(
    "Maria, James, Wei, Anna, Mohammed, David, Priya, Sofia, José, Fatima, Chen, Olga, Lucas, Aisha, Zoë, Hiroshi",
    _joined(_STARTS, _MIDDLES, "na ra lia mir dan vin"),
    flatness=8,
)
LAST_NAMES = LongTail(
    "Smith, García, Wang, Kumar, Müller, Nguyen, Kim, Silva, Ivanov, Khan, Rossi, Okafor, O'Brien, Nowak, Sato, Cohen",
    _joined(_STARTS, _MIDDLES, "b d g k l m t v", "son ski ez ini berg escu oğlu"),
    flatness=12,
)
EMPLOYERS = LongTail(
    "Vantorix, Glimmerfold, Oxbow Mutual, Parallax Freight, Nettlecombe",
    (f"{name} {kind}" for name in _joined(_STARTS, _MIDDLES, "x tec via") for kind in ("Ltd", "Labs", "Group", "Bank")),
)
TITLES = LongTail(
    "Software Developer, Project Manager, Accountant, Sales Representative, Nurse",
    _joined("Junior Senior Lead Staff Principal Associate Trainee Freelance", _FIELDS, _CRAFTS, between=" "),
)
SKILLS = LongTail(
    "Excel, SQL, Python, Java, JavaScript, AWS, Scrum, React, Docker, Salesforce, Linux, Kotlin, C++, Figma, Swift",
    _joined(_STARTS, _MIDDLES, "DB Flow"),
)
CITIES = LongTail(
    "London, Warsaw, Madrid, Toronto, Mumbai, Lagos, Vienna, Austin, Singapore, Bogotá, Oslo, Cape Town",
    _joined(_STARTS, _MIDDLES, "ford haven stad"),
)
JOB_TITLES = [
    f"{level}{title}"
    for level in ("", "Senior ", "Lead ", "Staff ")
    for title in _joined(_FIELDS, _CRAFTS, between=" ")
]
DEPARTMENTS = ["Engineering", "Sales", "Operations", "Finance", "Marketing", "Legal", "Support", "Security"]
SOURCES = ["LinkedIn", "Careers site", "Indeed", "Referral", "Agency", "University"]
REASONS = ["Too little experience", "Role filled", "Pay too far apart", "No reply"]
