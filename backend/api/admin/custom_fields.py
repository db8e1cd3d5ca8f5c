"""Custom fields of candidates and jobs."""

from django.contrib.admin import AdminSite


def register(site: AdminSite) -> None:
    pass
