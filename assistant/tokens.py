"""Sizes in tokens, estimated, since each model counts them in its own way."""

from typing import Any

from pydantic_core import to_json

_BYTES_PER_TOKEN = 3  # JSON packs worse than prose


def estimate(content: Any) -> int:
    return len(to_json(content)) // _BYTES_PER_TOKEN
