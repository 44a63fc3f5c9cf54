from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path, re_path

from config.api import api, unknown_call
from core.server.static_files import other_versions_file

# The admin signs in through allauth, and so shares its rate limits.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

urlpatterns = [
    path("", include("website.urls")),
    path("", include("accounts.urls")),
    path("", include("accounts.links.urls")),
    path("", include("accounts.friends.urls")),
    path("", include("game.play.urls")),
    path("", include("game.daily.urls")),
    path("", include("game.stats.urls")),
    path("", include("game.coach.urls")),
    path("", include("game.packs.urls")),
    path("", include("game.challenges.urls")),
    path("", include("rooms.urls")),
    path("", include("leaderboard.urls")),
    path("", include("clubs.urls")),
    path("", include("clubs.homework.urls")),
    path("accounts/", include("allauth.account.urls")),
    path("static/<path:name>", other_versions_file, name="static_file"),
    path("admin/", admin.site.urls),
    path("api/", api.urls),
    re_path(r"^api/", unknown_call),
]
