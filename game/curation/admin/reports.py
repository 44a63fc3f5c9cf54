"""The queue of words that players have reported."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html_join
from django.views.decorators.http import require_POST

from game.curation import reports
from game.curation.admin.acting import curator, showing_refusal
from game.models import ReportedWord
from game.words.dictionary import current_lexicon


class StatusFilter(admin.SimpleListFilter):
    """Shows those waiting, unless asked for others."""

    title = "status"
    parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return ReportedWord.Status.choices

    def value(self) -> str:
        chosen = super().value()
        return chosen if chosen and chosen in ReportedWord.Status.values else ReportedWord.Status.OPEN

    def choices(self, changelist: Any) -> Any:
        return list(super().choices(changelist))[1:]

    def queryset(self, request: HttpRequest, queryset: QuerySet[ReportedWord]) -> QuerySet[ReportedWord]:
        return queryset.filter(status=self.value())


@admin.register(ReportedWord)
class ReportedWordAdmin(admin.ModelAdmin[ReportedWord]):
    list_display = ("word", "kind", "count", "definition", "verdict")
    list_display_links = None
    list_filter = (StatusFilter, "kind")
    list_select_related = ("decided_by",)
    search_fields = ("word",)
    ordering = ("-count", "-last_at")
    fields = readonly_fields = ("word", "kind", "count", "last_at", "status")
    actions = ("accept", "dismiss")

    def get_urls(self) -> list[URLPattern]:
        decide = self.admin_site.admin_view(require_POST(self.decide))
        return [path("<int:line_id>/decide/", decide, name="game_reportedword_decide"), *super().get_urls()]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: ReportedWord | None = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        subtitle = "Accepting puts a word on Guess: it may be played, and is never the answer."
        return super().changelist_view(request, {"title": "Reported words", "subtitle": subtitle})

    def decide(self, request: HttpRequest, line_id: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        act = self.accept if request.POST.get("verdict") == "accept" else self.dismiss
        act(request, ReportedWord.objects.filter(pk=line_id))
        return redirect("admin:game_reportedword_changelist")

    @admin.display(description="Definition")
    def definition(self, line: ReportedWord) -> str:
        return current_lexicon().definition(line.word) or ""

    @admin.display(description="Verdict")
    def verdict(self, line: ReportedWord) -> str:
        if line.status != ReportedWord.Status.OPEN:
            return f"{line.get_status_display()} by {line.decided_by or 'an import'}"
        # These sit inside the list's own form, which brings the CSRF token.
        button = (
            '<button class="button" name="verdict" value="{}" formaction="{}" aria-label="{} {}">{}</button>'
        )
        url = reverse("admin:game_reportedword_decide", args=[line.pk])
        labels = ("Accept", "Dismiss")
        return format_html_join(" ", button, ((each.lower(), url, each, line.word, each) for each in labels))

    @admin.action(description="Accept these reports", permissions=["change"])
    def accept(self, request: HttpRequest, lines: QuerySet[ReportedWord]) -> None:
        with showing_refusal(request):
            count = reports.accept(lines, curator(request))
            messages.success(request, f"{count} report{pluralize(count)} accepted.")

    @admin.action(description="Dismiss these reports", permissions=["change"])
    def dismiss(self, request: HttpRequest, lines: QuerySet[ReportedWord]) -> None:
        count = reports.dismiss(lines, curator(request))
        messages.success(request, f"{count} report{pluralize(count)} dismissed.")
