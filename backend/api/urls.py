from django.urls import include, path, re_path

from backend.api import pages
from backend.api.admin import site
from backend.api.rest import api

urlpatterns = [
    path("", pages.chat),
    path("c/<uuid:conversation_id>", pages.chat),
    path("api/v1/", api.urls),
    re_path(r"^api/", pages.no_such_endpoint),
    path("admin/", site.urls),
    path("", include("backend.api.accounts.urls")),
]
