"""Moving the words of a list page: the ticked ones by an action, or one by a button in its row."""

from collections.abc import Mapping
from typing import Any, TypeVar

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from core.admin import never
from game.languages import Language
from game.words.curation import edits
from game.words.curation.admin import importing
from game.words.curation.admin.acting import curator, report_moves, showing_refusal
from game.words.curation.admin.languages import LanguageAdmin, address_in, curated_language, is_id
from game.words.curation.plans import Order
from game.words.lists import WordList

M = TypeVar("M", bound=Model)

# A larger move is previewed first: it is one click from "select all".
_MOVED_UNASKED = 100


def move_action(target: WordList, source: str) -> Any:
    """An action named `move_to_<list>`, for a `LanguageAdmin`."""

    def move(model_admin: Any, request: HttpRequest, chosen: QuerySet[Any]) -> HttpResponse | None:
        words = list(chosen.values_list(model_admin.word_column, flat=True))
        order = Order(curated_language(request), words, target, picked=True)
        with showing_refusal(request):
            if len(order.words) > _MOVED_UNASKED or edits.preview(order).lifts_a_bar:
                return importing.ask_to_confirm(request, order, source)
            report_moves(request, edits.place(order, edits.Author(curator(request), source)).moves)
        return None

    move.__name__ = f"move_to_{target}"
    return admin.action(description=f"Move to {target.capitalize()}", permissions=["change"])(move)


def row_buttons(row_id: int, word: str, labels: Mapping[str, str]) -> str:
    """`labels` are by the name of the action."""
    button = '<button class="button" name="row" value="{0}:{1}" aria-label="{2}: {3}">{2}</button>'
    return format_html_join(" ", button, ((action, row_id, label, word) for action, label in labels.items()))


def word_link(language: Language, word: str, spelling: str) -> str:
    url = address_in(language, reverse("admin:game_word_change", args=[word]))
    return format_html('<a href="{}" lang="{}">{}</a>', url, language.code, spelling)


class WordRowsAdmin(LanguageAdmin[M]):
    """A list that nobody edits, whose `decide` column holds `row_buttons` for those who may move words."""

    heading = ""
    needed_to_decide = "game.change_word"
    list_display_links = None
    show_facets = admin.ShowFacets.NEVER
    has_add_permission = has_delete_permission = never

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return (
            obj is None and self.has_view_permission(request) and request.user.has_perm(self.needed_to_decide)
        )

    def get_list_display(self, request: HttpRequest) -> Any:
        return [*self.list_display, "decide"] if self.has_change_permission(request) else self.list_display

    def explanation(self, request: HttpRequest) -> str:
        raise NotImplementedError

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if "row" not in request.POST:
            title = self.heading or str(self.opts.verbose_name_plural).capitalize()
            return super().changelist_view(request, {"title": title, "subtitle": self.explanation(request)})
        name, _, key = request.POST["row"].partition(":")
        action = self.get_actions(request).get(name)
        if not (action and is_id(key)):
            raise PermissionDenied
        reply: Any = action[0](self, request, self.get_queryset(request).filter(pk=key))
        return reply or redirect(request.get_full_path())
