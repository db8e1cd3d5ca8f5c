"""Typed fields that admins add to candidates and jobs."""
