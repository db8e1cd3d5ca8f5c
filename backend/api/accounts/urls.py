"""Of django-allauth's pages, only those that send no mail and cannot change an email address."""

from allauth.account import views as allauth
from django.urls import path

from backend.api.accounts import views

urlpatterns = [
    path("accounts/login/", allauth.login, name="account_login"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/inactive/", allauth.account_inactive, name="account_inactive"),
    path("accounts/password/change/", allauth.password_change, name="account_change_password"),
    path("accounts/password/set/", allauth.password_set, name="account_set_password"),
    path("join/<str:secret>", views.join, name="join"),
    path("setup/<str:secret>", views.setup, name="setup"),
]
