"""Hiring records as CSV, within the caller's scope, in the form that an import reads back."""

from backend.services.insight.exports.tables import Kind, csv_lines
from backend.services.insight.exports.writing import as_csv, unescaped

__all__ = ["Kind", "as_csv", "csv_lines", "unescaped"]
