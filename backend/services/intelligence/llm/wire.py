"""Talking to each provider. It is imported on first use: installations without a model need not wait for it."""

import asyncio
import ssl
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import replace
from functools import cache
from typing import Any, cast

import anyio
import httpx2
from pydantic_ai import RunContext
from pydantic_ai import exceptions as errors
from pydantic_ai.messages import ModelMessage, ModelMessagesTypeAdapter, ModelResponse
from pydantic_ai.models import Model, ModelRequestParameters, StreamedResponse
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.settings import ModelSettings
from pydantic_ai.usage import RequestUsage

from backend.services.intelligence.llm.choices import Provider
from backend.services.intelligence.llm.connection import Connection

FAILURES = (errors.AgentRunError, httpx2.HTTPError, OSError)
_BYTES_IN_A_TOKEN = 3  # on the dear side
_AZURE_VERSION = "2024-10-21"


def client_for(connection: Connection) -> httpx2.AsyncClient:
    """A redirect could carry the conversation and the key elsewhere, and so could a proxy for a server of our own."""
    return httpx2.AsyncClient(
        follow_redirects=False,
        trust_env=not connection.in_house,
        verify=_certificates(),
        timeout=httpx2.Timeout(connection.timeout_seconds, connect=min(5, connection.timeout_seconds)),
    )


def model_on(client: httpx2.AsyncClient, connection: Connection) -> Model:
    # An explicit key and address, or the libraries would take them from variables of their own.
    options: dict[str, Any] = {
        "base_url": connection.address,
        "api_key": connection.key() or "none",
        "http_client": client,
        "timeout": client.timeout,
        "max_retries": 0,
    }
    return (_anthropic if connection.provider == Provider.ANTHROPIC else _openai)(connection, options)


def settings_for(connection: Connection) -> ModelSettings:
    settings: dict[str, Any] = {"max_tokens": connection.max_tokens}
    if connection.temperature is not None:
        settings["temperature"] = connection.temperature
    if connection.provider == Provider.ANTHROPIC:  # the others cache a repeated beginning unasked
        settings |= {"anthropic_cache_tool_definitions": True, "anthropic_cache_instructions": True}
        settings |= {"anthropic_cache_messages": True}
    return cast(ModelSettings, settings)


def is_cancellation(error: Exception) -> bool:
    return isinstance(error, errors.RunCancelled) and not isinstance(error, TimeoutError)


def diagnose(error: Exception) -> tuple[str, bool]:
    """What happened, to follow the model's name, and whether it is the server's fault and not this request's."""
    match error:
        case errors.ModelTimeoutError() | errors.ModelRequestTimeout() | httpx2.TimeoutException() | TimeoutError():
            return "took too long to answer", True
        case errors.ModelQuotaExceededError():
            return "has used up its quota with the provider", True
        case errors.ModelHTTPError(status_code=429) | errors.ModelRateLimitError():
            return "is getting too many requests (429)", True
        case errors.ModelHTTPError(status_code=401 | 403):
            return f"did not accept its key ({error.status_code})", True
        case errors.ModelHTTPError(status_code=404):
            return "was not found at its address (404)", True
        case errors.ModelContextWindowExceededError():
            return "was sent more than it can read at once", False
        case _ if 300 <= getattr(error.__cause__, "status_code", 0) < 400:
            return "answered with a redirect, which is never followed", True
        case errors.ModelHTTPError(status_code=status):
            return ("refused the request" if status < 500 else "had a server error") + f" ({status})", status >= 500
        case errors.ModelConnectionError() | httpx2.HTTPError() | OSError():
            return "could not be reached, or broke off its reply", True
        case errors.ModelAPIError():
            return "sent a reply that was cut short or could not be read", True
        case errors.UsageLimitExceeded():
            return "was stopped at the limit on steps or length", False
        case errors.ContentFilterError():
            return "was stopped by the provider's content filter", False
        case errors.OutputTokenLimitExceeded():
            return "ran out of tokens before it finished", False
    return "gave an answer that could not be used", False


class Gated(WrapperModel):
    """Asks leave before every request, and reports what each one used, however it ended."""

    def __init__(
        self, model: Model, *, before: Callable[[], Awaitable[None]], after: Callable[[RequestUsage], Awaitable[None]]
    ) -> None:
        super().__init__(model)
        self._before, self._after = before, after

    async def request(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> ModelResponse:
        async with self._metered(messages, model_request_parameters) as replies:
            try:
                response = await super().request(messages, model_settings, model_request_parameters)
            except (TypeError, AttributeError):  # how Anthropic's adapter meets JSON that is not a message
                raise errors.ModelAPIError(self.model_name, "The reply is in no known format.") from None
            replies.append(response)
        return response

    @asynccontextmanager
    async def request_stream(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
        run_context: RunContext[Any] | None = None,
    ) -> AsyncGenerator[StreamedResponse]:
        async with (
            self._metered(messages, model_request_parameters) as replies,
            super().request_stream(messages, model_settings, model_request_parameters, run_context) as stream,
        ):
            try:
                yield stream
            finally:
                replies.append(stream.get())
        # Anthropic's adapter only marks a stream that ended early, and the agent would take it for a whole reply.
        if stream.state == "incomplete" and stream._finished:
            raise errors.ModelAPIError(self.model_name, "The stream ended before the reply did.")

    @asynccontextmanager
    async def _metered(
        self, sent: list[ModelMessage], parameters: ModelRequestParameters
    ) -> AsyncGenerator[list[ModelResponse]]:
        """Around one request, which adds whatever came of its reply to the list."""
        await self._before()
        replies: list[ModelResponse] = []
        try:
            yield replies
        except BaseException as error:
            if not replies and _was_given_up(error):
                replies.append(ModelResponse([]))
            raise
        finally:
            for reply in replies:
                with anyio.CancelScope(shield=True):
                    await self._after(_used(sent, parameters, reply))


def _was_given_up(error: BaseException | None) -> bool:
    """By us, while the provider worked on it."""
    if error is None:
        return False
    return isinstance(error, asyncio.CancelledError | httpx2.ReadTimeout) or _was_given_up(error.__cause__)


def _used(sent: list[ModelMessage], parameters: ModelRequestParameters, got: ModelResponse) -> RequestUsage:
    """A reply that is stopped never says all that it used, but is billed all the same, so the rest is estimated."""
    usage = copy(got.usage)
    if not (usage.input_tokens and got.finish_reason):
        usage.output_tokens = max(usage.output_tokens, _tokens_in([got]))
    if not usage.input_tokens:
        schemas = str([tool.parameters_json_schema for tool in parameters.function_tools])
        usage.input_tokens = _tokens_in(sent) + len(schemas) // _BYTES_IN_A_TOKEN
    return usage


def _tokens_in(messages: list[ModelMessage]) -> int:
    return len(ModelMessagesTypeAdapter.dump_json(messages, exclude_defaults=True)) // _BYTES_IN_A_TOKEN


def _anthropic(connection: Connection, options: dict[str, Any]) -> Model:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    return AnthropicModel(connection.model, provider=AnthropicProvider(anthropic_client=AsyncAnthropic(**options)))


def _openai(connection: Connection, options: dict[str, Any]) -> Model:
    from openai import AsyncAzureOpenAI, AsyncOpenAI
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.azure import AzureProvider
    from pydantic_ai.providers.ollama import OllamaProvider
    from pydantic_ai.providers.openai import OpenAIProvider

    provider: AzureProvider | OllamaProvider | OpenAIProvider
    if connection.provider == Provider.AZURE:
        resource = options.pop("base_url").partition("/openai")[0]
        client = AsyncAzureOpenAI(azure_endpoint=resource, api_version=_AZURE_VERSION, **options)
        provider = AzureProvider(openai_client=client)
    else:
        kind = OpenAIProvider if connection.provider == Provider.OPENAI else OllamaProvider
        provider = kind(openai_client=AsyncOpenAI(**options))
    # Without this, a stream that ends early passes for a whole reply.
    profile = OpenAIModelProfile(openai_chat_streaming_requires_finish_reason=True)
    return _openai_model()(connection.model, provider=provider, profile=profile)


@cache
def _openai_model() -> Callable[..., Model]:
    from pydantic_ai.models.openai import OpenAIChatModel

    class WithToolsAsGiven(OpenAIChatModel):
        """Our tools' schemas are flat and not strict already. Rewriting them costs each request 5 ms."""

        def customize_request_parameters(self, parameters: ModelRequestParameters) -> ModelRequestParameters:
            rest = super().customize_request_parameters(replace(parameters, function_tools=[]))
            return replace(rest, function_tools=parameters.function_tools)

    return WithToolsAsGiven


@cache
def _certificates() -> ssl.SSLContext:
    return httpx2.create_ssl_context()
