from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path, re_path

from config.api import api, unknown_call
from config.health import healthz, metrics

# The admin signs in through allauth, and so shares its rate limits.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.index_title = "Site admin"
# Few enough pages for the index to do, and the lists need the width.
admin.site.enable_nav_sidebar = False

urlpatterns = [
    path("", include("config.pages.urls")),
    path("", include("accounts.urls")),
    path("", include("accounts.friends.urls")),
    path("", include("game.pages.urls")),
    path("", include("game.daily.urls")),
    path("", include("game.stats.urls")),
    path("", include("game.coach.urls")),
    path("", include("rooms.urls")),
    path("", include("leaderboard.urls")),
    path("accounts/", include("allauth.urls")),
    path("admin/", admin.site.urls),
    path("api/", api.urls),
    re_path(r"^api/", unknown_call),
    path("healthz", healthz),
    path("metrics", metrics),
]
