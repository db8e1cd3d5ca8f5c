"""The built-in planner: a small learned parser that turns a request into a tool call. It is no language model."""

from assistant.planner.weights import prepare, version

__all__ = ["prepare", "version"]
