"""The page that holds the chat."""

from importlib.resources import files

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache


@never_cache
@login_required
def chat(request: HttpRequest, conversation_id: object = None) -> HttpResponse:
    return HttpResponse(files("backend.api").joinpath("static/chat/index.html").read_bytes())
