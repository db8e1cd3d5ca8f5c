from datetime import timedelta
from typing import Literal

from backend.services.errors import Refusal

type Reason = Literal["none_set_up", "switched_off", "not_entitled", "no_consent", "over_budget", "down"]


class Unavailable(Refusal):
    """No language model may be used now. Nothing more was sent to one."""

    code: Reason

    def __init__(self, code: Reason, message: str, *, retry_after: timedelta | None = None) -> None:
        super().__init__(message)
        self.code, self.retry_after = code, retry_after

    @property
    def waiting_could_help(self) -> bool:
        return self.retry_after is not None


class ModelFailed(Refusal):
    """The message is ours alone, since a provider's can repeat the key or the prompt."""

    code = "unavailable"

    def __init__(self, message: str, *, waiting_could_help: bool) -> None:
        super().__init__(message)
        self.waiting_could_help = waiting_could_help
