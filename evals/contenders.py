"""What is under test: the planner, or a language model with its prompts."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from backend.services.intelligence import llm
from backend.services.intelligence.llm import Connection, Task


@dataclass(frozen=True)
class Contender:
    label: str = "planner"
    connection: Connection | None = None
    prompts: Mapping[Task, str] = field(default_factory=dict)

    def at_work_on(self, task: Task) -> AbstractContextManager[None]:
        """For the planner it pins no model at all, which would otherwise answer whatever the planner is unsure of."""
        return llm.trying(self.connection, task, self.prompts.get(task))


PLANNER = Contender()
