"""Vocabularies and settings."""

from backend.services.platform.config.company import SettingsRecord, change_settings, settings
from backend.services.platform.config.models import Vocabulary
from backend.services.platform.config.vocabularies import (
    FROM_CANDIDATES,
    editable_vocabularies,
    known_terms,
    save_term,
    term_ids,
    term_names,
)

__all__ = [
    "FROM_CANDIDATES",
    "SettingsRecord",
    "Vocabulary",
    "change_settings",
    "editable_vocabularies",
    "known_terms",
    "save_term",
    "settings",
    "term_ids",
    "term_names",
]
