"""Who changed what, and undoing it."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.utils.html import format_html_join

from core.admin import never
from game.words.curation import edits, reports
from game.words.curation.admin.acting import curator, showing_refusal, warn_of_dailies
from game.words.curation.admin.languages import LanguageAdmin, curated_language
from game.words.curation.models import Edit, Part, WordChange
from game.words.curation.plans import Route, counted

_WORDS_SHOWN = 2000


@admin.register(Edit)
class EditAdmin(LanguageAdmin[Edit]):
    word_column = ""
    reads_words = False  # A language that has edits has its rows.
    list_display = ("at", "who", "source", "summary")
    list_select_related = ("by",)
    search_fields = ("=changes__word", "=by__nickname_key")
    ordering = ("-pk",)
    fields = readonly_fields = ("at", "who", "source", "details")
    actions = ("undo",)
    has_add_permission = has_change_permission = has_delete_permission = never

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Edit], search_term: str) -> Any:
        """A word is folded, and a nickname isn't."""
        if not (term := search_term.strip()):
            return queryset, False
        changes = WordChange.objects.filter(word=curated_language(request).fold(term))
        return queryset.filter(Q(pk__in=changes.values("edit")) | Q(by__nickname_key__iexact=term)), False

    def has_undo_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("game.change_word")

    @admin.display(description="What changed")
    def details(self, edit: Edit) -> str:
        lines = [
            (
                f"{counted(len(words))} {route}",
                " ".join(words[:_WORDS_SHOWN]) + " …" * (len(words) > _WORDS_SHOWN),
            )
            for route, words in edits.moves_of(edit).items()
        ]
        if respelled := [str(change) for change in edits.respellings_of(edit).values()]:
            listed = ", ".join(respelled[:_WORDS_SHOWN]) + ", …" * (len(respelled) > _WORDS_SHOWN)
            lines.append((f"{counted(len(respelled))} respelled", listed))
        lines += [
            (f"Definition of {change.word}", f"“{change.old}” became “{change.new}”")
            for change in edit.changes.filter(part=Part.DEFINITION)
        ]
        return format_html_join("", "<p><strong>{}:</strong> {}</p>", lines) or edit.summary

    @admin.action(description="Undo these edits", permissions=["undo"])
    def undo(self, request: HttpRequest, chosen: QuerySet[Edit]) -> None:
        for edit in chosen.order_by("-pk"):
            with showing_refusal(request):
                count = edits.undo(edit, edits.Author(curator(request), f"Undid: {edit.source}"[:200]))
                messages.success(request, f"Put back {counted(count)}.")
                if reopened := reports.reopen(edit):
                    messages.info(request, f"Reopened {reopened} report{pluralize(reopened)}.")
                back = {Route(route.new, route.old): words for route, words in edits.moves_of(edit).items()}
                warn_of_dailies(request, back)
