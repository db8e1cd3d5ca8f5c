"""For whatever watches the server."""

from django.db import DatabaseError
from starlette.requests import Request
from starlette.responses import JSONResponse

from backend.services.platform import config
from backend.services.threads import in_thread


async def alive(request: Request) -> JSONResponse:
    return JSONResponse({"status": "alive"})


async def ready(request: Request) -> JSONResponse:
    """The planner is loaded before the server listens, so only the database can be missing."""
    try:
        await in_thread(config.settings)
    except DatabaseError:
        return JSONResponse({"status": "the database is unavailable"}, 503)
    return JSONResponse({"status": "ready"})
