"""Who approves a job before it is published."""

from django.contrib.admin import AdminSite


def register(site: AdminSite) -> None:
    pass
