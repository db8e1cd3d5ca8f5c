"""Signing in: with a password, with a one-time link, and as the first admin."""

from backend.api.accounts.sessions import sign_in

__all__ = ["sign_in"]
