"""A model and the way to it, as a plain record that holds no key and can be carried to another database."""

import hashlib
import json
import os
import re
from contextlib import suppress
from decimal import Decimal
from ipaddress import ip_address
from typing import Annotated, Any, Self
from urllib.parse import urlsplit
from uuid import UUID

from pydantic import Field, HttpUrl, StringConstraints, ValidationError, model_validator

from backend.environment import environment
from backend.services.errors import Invalid
from backend.services.intelligence.llm.choices import Provider
from backend.services.intelligence.llm.control_models import KEY_PREFIX, KEY_VARIABLE, SettingsVersion
from backend.services.records import Record

MAX_TOKENS, TIMEOUT_SECONDS = 4000, 120
_USUAL_URLS = {
    Provider.COMPATIBLE: "http://127.0.0.1:11434/v1",
    Provider.ANTHROPIC: "https://api.anthropic.com",
    Provider.OPENAI: "https://api.openai.com/v1",
}
_RELAYED_BY_OLLAMA = re.compile(r"[:-]cloud$", re.IGNORECASE)

type _Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]*$")
]


class Connection(Record):
    id: UUID | None = None  # none for `TALENTFLOW_MODEL`, and for one that is only being tried
    name: _Name
    provider: Provider = Provider.COMPATIBLE
    url: str = ""
    key_variable: str = ""
    input_price: Decimal | None = Field(default=None, ge=0)  # dollars for a million tokens
    output_price: Decimal | None = Field(default=None, ge=0)
    model: _Name
    temperature: float | None = Field(default=None, ge=0, le=2)
    max_tokens: int = Field(default=MAX_TOKENS, ge=16, le=128_000)
    timeout_seconds: float = Field(default=TIMEOUT_SECONDS, gt=0, le=600)

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if not re.fullmatch(KEY_VARIABLE, self.key_variable):
            raise ValueError(f"Give the name of an environment variable that starts with {KEY_PREFIX}, never the key")
        if self.provider != Provider.COMPATIBLE and not self.key_variable:
            raise ValueError(f"{self.provider.label} needs a key: name the environment variable that holds it")
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("Give both prices, or neither")
        try:
            url = HttpUrl(self.address)
        except ValidationError:
            raise ValueError("Give the server's address, starting with https:// or http://") from None
        if url.username or url.password or url.query or url.fragment:
            raise ValueError("The address cannot hold a user name, a password or a query")
        return self

    @classmethod
    def checked(cls, **values: Any) -> Self:
        """Refuses without repeating what was given, which could be a key in the wrong box."""
        try:
            return cls(**values)
        except ValidationError as error:
            problem = error.errors()[0]
        about = "".join(f"{name}: " for name in problem["loc"])
        raise Invalid(f"{about}{problem['msg'].removeprefix('Value error, ')}.")

    @classmethod
    def of(cls, version: SettingsVersion) -> Self:
        return cls.model_validate(vars(version) | vars(version.connection))

    @property
    def address(self) -> str:
        """Normalised, so that the HTTP client cannot read another host in it than we do."""
        return str(HttpUrl(self.url or _USUAL_URLS.get(self.provider, ""))).rstrip("/")

    @property
    def host(self) -> str:
        return urlsplit(self.address).hostname or ""

    @property
    def in_house(self) -> bool:
        """Is the server on this machine, or on a host that whoever runs it has listed?"""
        with suppress(ValueError):
            if ip_address(self.host).is_loopback:
                return True
        listed = environment().local_model_hosts.lower().split(",")
        return self.host in ["localhost", *(each.strip(" []") for each in listed)]

    @property
    def external(self) -> bool:
        """A vendor's model is external even behind a gateway of our own."""
        return self.provider != Provider.COMPATIBLE or not self.in_house or bool(_RELAYED_BY_OLLAMA.search(self.model))

    @property
    def digest(self) -> str:
        """Of all that shapes its answers: an eval run vouches for this, and for nothing else."""
        shaping = [self.provider, self.model, self.temperature, self.max_tokens, float(self.timeout_seconds)]
        return hashlib.sha256(json.dumps(shaping).encode()).hexdigest()

    @property
    def endpoint(self) -> str:
        return f"{self.address} {self.model}"

    def key(self) -> str:
        return os.environ.get(self.key_variable, "").strip() if self.key_variable else ""

    def fault(self) -> str | None:
        """What stops this process from sending it anything."""
        if not self.in_house and not self.address.startswith("https:"):
            return (
                f"{self.host} is not this machine, so its address must start with https://. "
                "If it is inside your network, list it in TALENTFLOW_LOCAL_MODEL_HOSTS."
            )
        if self.key_variable and not re.fullmatch(r"[!-~]+", self.key()):
            return f"{self.key_variable} holds no key. Set it where TalentFlow runs, and restart."
        return None


def from_environment() -> Connection | None:
    """The model that `TALENTFLOW_MODEL` names. Raises if it is not local, which stops start-up."""
    settings = environment()
    if not settings.model:
        return None
    try:
        connection = Connection.checked(
            name="TALENTFLOW_MODEL", url=str(settings.model_url), model=settings.model.removeprefix("ollama:")
        )
    except Invalid as error:
        raise Invalid(f"TALENTFLOW_MODEL or TALENTFLOW_MODEL_URL cannot be used. {error}") from None
    if not connection.in_house:
        raise Invalid(
            f"TALENTFLOW_MODEL_URL points at {connection.host}, which is not this machine: "
            "if it is inside your network, list it in TALENTFLOW_LOCAL_MODEL_HOSTS."
        )
    if connection.external:
        raise Invalid(f"Ollama runs {connection.model} in its cloud. Connect it in the admin, as an external model.")
    return connection
