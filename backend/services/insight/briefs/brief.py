from dataclasses import dataclass, field, fields
from uuid import UUID

from backend.services import text
from backend.services.hiring.jobs import Requirement
from backend.services.insight.money import Pay


@dataclass
class Brief:
    title: str | None = None
    department: str | None = None
    location: str | None = None
    employment_type: str | None = None
    openings: int | None = None
    pay: Pay | None = None
    hiring_manager: UUID | None = None
    confidential: bool | None = None
    requirements: list[Requirement] = field(default_factory=list)
    description: str = ""
    doubts: dict[str, str] = field(default_factory=dict)  # why a field that was mentioned is empty

    def require(self, found: list[Requirement]) -> None:
        """What is said first of a requirement stands."""
        held = {text.key(each.name): each for each in self.requirements}
        for each in found:
            held.setdefault(text.key(each.name), each)
        self.requirements = list(held.values())

    def fill_from(self, other: "Brief") -> None:
        for name in (each.name for each in fields(self)):
            if getattr(self, name) is None:
                setattr(self, name, getattr(other, name))
        self.require(other.requirements)
        self.doubts = other.doubts | self.doubts
