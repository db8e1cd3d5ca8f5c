"""Importing an uploaded spreadsheet in the background, as the person who sent it."""

from backend.services.workflows.uploads.importing import MAX_BYTES, start_import

__all__ = ["MAX_BYTES", "start_import"]
