"""The API's addresses, with the envelope around the errors that arise before any endpoint is reached."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path, re_path
from django.views import defaults
from django.views.decorators.csrf import csrf_exempt

from backend.api.errors import WrongMethod
from backend.api.rest import api, error_response

type View = Callable[..., Any]


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django's `handler400`, which is where a wrong host ends up."""
    answer = error_response if request.path.startswith("/api/") else defaults.bad_request
    return answer(request, exception)


@csrf_exempt
def _no_such_endpoint(request: HttpRequest) -> HttpResponse:
    return error_response(request, Http404())


def _naming_its_methods(view: View) -> View:
    """django-ninja answers a wrong method in plain text, past its exception handlers."""

    @wraps(view)
    def enveloped(request: HttpRequest, **parameters: Any) -> Any:
        response = view(request, **parameters)
        if response.status_code != 405:
            return response
        refusal = error_response(request, WrongMethod(f"This address takes only {response['Allow']}."))
        refusal["Allow"] = response["Allow"]
        return refusal

    return enveloped


_endpoints = api.urls
for _pattern in _endpoints[0]:
    if isinstance(_pattern, URLPattern):
        _pattern.callback = _naming_its_methods(_pattern.callback)

urlpatterns = [
    path("v1/", _no_such_endpoint),  # django-ninja's own root gives an HTML page
    path("v1/", _endpoints),
    re_path("", _no_such_endpoint),
]
