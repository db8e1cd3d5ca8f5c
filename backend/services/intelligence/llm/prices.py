"""What tokens cost: by the admin's price, or else by the list that genai-prices ships. Nothing is fetched."""

from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING

from backend.services.intelligence.llm.choices import Provider
from backend.services.intelligence.llm.connection import Connection

if TYPE_CHECKING:
    from pydantic_ai.usage import UsageBase

_MILLION = 1_000_000


def cost(connection: Connection, usage: "UsageBase") -> Decimal:
    if connection.input_price is not None and connection.output_price is not None:
        return (usage.input_tokens * connection.input_price + usage.output_tokens * connection.output_price) / _MILLION
    if not connection.external:
        return Decimal(0)
    listed = _listed(
        connection, usage.input_tokens, usage.output_tokens, usage.cache_read_tokens, usage.cache_write_tokens
    )
    return listed or Decimal(0)


def is_free(connection: Connection) -> bool:
    if connection.input_price is None:
        return not connection.external
    return not (connection.input_price or connection.output_price)


@cache
def _is_listed(connection: Connection) -> bool:
    return bool(_listed(connection, 1000, 1000))


def unknown(connection: Connection) -> str | None:
    """An external model without a price would escape every budget."""
    if connection.external and connection.input_price is None and not _is_listed(connection):
        return f"The price of {connection.model} is not known, so no budget could hold it. Enter its prices."
    return None


def _listed(connection: Connection, sent: int, written: int, read: int = 0, cached: int = 0) -> Decimal | None:
    import genai_prices  # its list takes a moment to load, which only an external model needs

    usage = genai_prices.Usage(
        input_tokens=sent, output_tokens=written, cache_read_tokens=read, cache_write_tokens=cached
    )
    try:
        if connection.provider == Provider.COMPATIBLE:
            return genai_prices.calc_price(usage, connection.model, provider_api_url=connection.address).total_price
        return genai_prices.calc_price(usage, connection.model, provider_id=connection.provider.value).total_price
    except LookupError:
        return None
