"""Prints the OpenAPI schema, from which the UI's client is generated. It needs no database."""

import json
import os

import django

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "backend.settings")
    os.environ.setdefault("TALENTFLOW_SECRET_KEY", "nothing is signed")
    django.setup()
    from backend.api.rest import api

    print(json.dumps(api.get_openapi_schema(), indent=2))
