"""The language model that `TALENTFLOW_MODEL` names. It must be local: nothing leaves the building."""

from contextlib import suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING

from backend.environment import environment
from backend.services.errors import Invalid

if TYPE_CHECKING:
    from pydantic_ai.models import Model

TIMEOUT_SECONDS = 120


def local_model_name() -> str | None:
    """Raises if the settings are unusable, which stops start-up."""
    settings = environment()
    if not settings.model:
        return None
    host = (settings.model_url.host or "").strip("[]")
    listed = ["localhost", *(each.strip().lower() for each in settings.local_model_hosts.split(","))]
    with suppress(ValueError):
        listed += [host] * ip_address(host).is_loopback
    if host not in listed:
        raise Invalid(
            f"TALENTFLOW_MODEL_URL points at {host}, which is not this machine: "
            "if it is inside your network, list it in TALENTFLOW_LOCAL_MODEL_HOSTS."
        )
    return settings.model.removeprefix("ollama:")


def local_model(name: str) -> "Model":
    # The OpenAI client takes a second to import, which installations without a model need not pay.
    from openai import AsyncOpenAI, DefaultAsyncHttpxClient
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.ollama import OllamaProvider

    client = AsyncOpenAI(
        base_url=str(environment().model_url),
        api_key="local",
        timeout=TIMEOUT_SECONDS,
        max_retries=0,
        # A proxy from the environment, or a redirect, could carry the conversation elsewhere.
        http_client=DefaultAsyncHttpxClient(trust_env=False, follow_redirects=False),
    )
    # Without this, a stream that ends early passes for a whole reply.
    profile = OpenAIModelProfile(openai_chat_streaming_requires_finish_reason=True)
    return OpenAIChatModel(name, provider=OllamaProvider(openai_client=client), profile=profile)
