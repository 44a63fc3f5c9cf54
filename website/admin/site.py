from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import path, reverse

from core.features import Feature
from core.first_admin import HOW_TO_BECOME_ADMIN, site_has_admin
from game.words.curation.admin.languages import address_in, begin_curating, named_language
from website.admin import flags, front_page

# The front page's menu. Other pages, such as groups and email addresses, still open by their address.
_MENU = {
    "Curating": ("Word", "ReportedWord", "RefusedGuess", "AnswerFigures", "DailyWord", "Pack", "Edit"),
    "Moderating": ("Player", "Admission", "RankedWin", "Challenge", "Club", "Event", "RoomRow"),
}
_UNLISTED = {"Group", "EmailAddress", "Member", "Champion"}


class AdminSite(admin.AdminSite):
    index_title = "Site admin"
    index_template = "admin/front_page.html"
    # Few enough pages for the front page's menu to do, and the lists need the width.
    enable_nav_sidebar = False

    def get_urls(self) -> list[Any]:
        return [path("reports/", self.admin_view(flags.decide), name="decide_flags"), *super().get_urls()]

    def has_permission(self, request: HttpRequest) -> bool:
        allowed = super().has_permission(request)
        if not allowed and request.path == reverse("admin:index") and not site_has_admin():
            messages.info(request, HOW_TO_BECOME_ADMIN)
        return allowed

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        language, menu = named_language(request), self._menu(request)
        by_language = [page for page in menu.get("Curating", ()) if page["object_name"] != "Pack"]
        if by_language:
            begin_curating(request, language, request.path)
        for page in by_language:
            page["admin_url"] = page["admin_url"] and address_in(language, page["admin_url"])
        return super().index(request, {"menu": menu, **front_page.panels(request, language)})

    def _menu(self, request: HttpRequest) -> dict[str, list[Any]]:
        pages = {page["object_name"]: page for app in self.get_app_list(request) for page in app["models"]}
        if not Feature.CHALLENGES.is_on:
            pages.pop("Challenge", None)
        if "DailyWord" in pages:
            pages["DailyWord"]["admin_url"] = reverse("admin:game_dailyword_calendar")
        menu = {
            heading: [pages.pop(name) for name in names if name in pages] for heading, names in _MENU.items()
        }
        menu["More"] = [page for name, page in pages.items() if name not in _UNLISTED]
        return {heading: listed for heading, listed in menu.items() if listed}
