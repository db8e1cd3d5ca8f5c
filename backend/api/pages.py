"""The page that holds the chat."""

from importlib.resources import files

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from backend.api.rest import error_response


@never_cache
@login_required
def chat(request: HttpRequest, conversation_id: object = None) -> HttpResponse:
    return HttpResponse(files("backend.api").joinpath("static/chat/index.html").read_bytes())


@csrf_exempt
def no_such_endpoint(request: HttpRequest) -> HttpResponse:
    return error_response(request, Http404())
