"""Pipelines, their stages and their rules."""

from django.contrib.admin import AdminSite


def register(site: AdminSite) -> None:
    pass
