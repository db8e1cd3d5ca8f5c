"""The pages behind one-time links. Only a POST spends a link, because mail scanners open every one."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from backend.api.accounts.forms import JoinForm, SetupForm
from backend.api.accounts.sessions import sign_in
from backend.environment import environment
from backend.services.errors import Invalid, NotFound
from backend.services.platform import config, iam


@never_cache
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, secret: str) -> HttpResponse:
    holder = iam.link_holder(secret)
    if holder is None:
        return _expired(request)
    posted = request.method == "POST"
    form = None if environment().demo else JoinForm(request.POST if posted else None)
    if posted and (form is None or form.is_valid()):
        try:
            user_id = iam.redeem_link(secret, form.cleaned_data["password1"] if form else "")
        except NotFound:
            return _expired(request)
        sign_in(request, user_id)
        return redirect(settings.LOGIN_REDIRECT_URL)
    return render(request, "site/link.html", {"name": holder.name, "form": form, "expired": False})


@never_cache
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def setup(request: HttpRequest, secret: str) -> HttpResponse:
    if not iam.setup_is_open(secret):
        return _expired(request)
    form = SetupForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        typed = form.cleaned_data
        try:
            with iam.acting(iam.SYSTEM):
                user_id = iam.create_first_admin(
                    secret,
                    name=typed["name"],
                    email=typed["email"],
                    time_zone=typed["time_zone"],
                    password=typed["password1"],
                )
                config.change_settings(iam.SYSTEM, company=typed["company"])
        except NotFound:
            return _expired(request)
        except Invalid as refusal:
            form.add_error(None, str(refusal))
        else:
            sign_in(request, user_id)
            return redirect(settings.LOGIN_REDIRECT_URL)
    return render(request, "site/setup.html", {"form": form})


def _expired(request: HttpRequest) -> HttpResponse:
    return render(request, "site/link.html", {"name": "", "form": None, "expired": True}, status=HTTPStatus.GONE)
