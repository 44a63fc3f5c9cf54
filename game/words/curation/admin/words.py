"""The lists: searching, moving, spelling, defining and exporting words."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Count, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.http import urlencode

from core.admin import ChoiceFilter, never
from core.forms import TouchedFieldsForm, refusals_as_errors
from core.refusals import Refusal
from game.languages import Language
from game.rules.board import LENGTHS
from game.words.curation import edits, export, reports, spellings
from game.words.curation.admin import importing
from game.words.curation.admin.acting import curator, report_moves, showing_refusal, warn_of_dailies
from game.words.curation.admin.languages import LanguageAdmin, curated_language, is_id
from game.words.curation.admin.moving import move_action
from game.words.curation.models import Draft
from game.words.curation.plans import Order
from game.words.lists import WordList
from game.words.models import LIST_CHOICES, Word
from game.words.offered import offered_languages

_EXPORTS = {"txt": (export.as_text, "text/plain"), "csv": (export.as_csv, "text/csv")}


class ListFilter(ChoiceFilter):
    title = "list"
    parameter_name = "list"
    options = {value: (label, Q(on_list=value)) for value, label in LIST_CHOICES}


class WordForm(TouchedFieldsForm[Word]):
    target = forms.ChoiceField(label="List", choices=LIST_CHOICES)

    class Meta:
        model = Word
        fields = ["curated_spelling", "curated_definition"]
        labels = {"curated_spelling": "Own spelling", "curated_definition": "Own definition"}
        help_texts = {
            "curated_spelling": "With its accents and capitals, as players see it when a board ends. "
            "Clear it to bring back the shipped one.",
            "curated_definition": "Shown in place of the shipped one. Clear it to bring that back.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["target"] = self.instance.on_list

    def clean_curated_spelling(self) -> str:
        word = self.instance
        with refusals_as_errors():
            return spellings.checked(self.cleaned_data["curated_spelling"], word.text, word.language)

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        try:
            if self.order:
                edits.preview(self.order)
        except Refusal as refusal:
            self.add_error("target", refusal.message)
        return cleaned

    @property
    def order(self) -> Order | None:
        target = self.cleaned_data.get("target", self.initial["target"])
        word, moves = self.instance, target != self.initial["target"]
        return Order(word.language, [word.text], WordList(target), picked=True) if moves else None


@admin.register(Word)
class WordAdmin(LanguageAdmin[Word]):
    word_column = "text"
    form = WordForm
    list_display = ("spelled", "list_name", "length", "definition", "origin")
    list_filter = (ListFilter, "length")
    search_fields = ("text",)
    fields = (
        "text",
        "target",
        "shipped_list",
        "shipped_spelling",
        "curated_spelling",
        "shipped_definition",
        "curated_definition",
    )
    readonly_fields = ("text", "shipped_list", "shipped_spelling", "shipped_definition")
    actions = (*(move_action(on, "Moved in the list") for on in WordList), "restore_shipped")

    def own_urls(self) -> list[URLPattern]:
        # With a hyphen, so that no address here is also a word's.
        return [
            path("to-file.<kind>", self.export, name="game_word_export"),
            path("to-confirm/<uuid:draft_id>/", importing.preview, name="game_word_preview"),
        ]

    has_delete_permission = never  # An upgrade would bring it back. Words go to Removed.

    def row_language(self, object_id: str = "", draft_id: UUID | None = None, **_: Any) -> Language | None:
        if draft_id:
            return Draft.objects.filter(pk=draft_id).values_list("language", flat=True).first()
        return super().row_language(object_id)

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Word | None:
        """An address may name a word by its id or by its letters."""
        if is_id(object_id):
            return super().get_object(request, object_id)
        return super().get_object(request, curated_language(request).fold(object_id), "text")

    def get_ordering(self, request: HttpRequest) -> tuple[str, ...]:
        return ("alphabetical",)

    def get_fields(self, request: HttpRequest, obj: Word | None = None) -> Any:
        if self.has_change_permission(request):
            return self.fields
        return ["list_name" if name == "target" else name for name in self.fields]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        words = Word.objects.filter(language=curated_language(request))
        counts = words.values_list("on_list", "length").annotate(count=Count("*"))
        by_cell = {(on, length): count for on, length, count in counts}
        table = {on: {length: by_cell.get((on, length), 0) for length in LENGTHS} for on in WordList}
        context = {"title": "Words", "lengths": LENGTHS, "counts": table}
        return super().changelist_view(request, context)

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        if not (self.has_add_permission(request) and self.has_change_permission(request)):
            raise PermissionDenied
        return importing.choose_words(request)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        # Django links back to this page by its path alone, which must then tell the language.
        by_letters = request.method == "GET" and "language" in request.GET and not is_id(object_id)
        if by_letters and self.has_view_permission(request) and (word := self.get_object(request, object_id)):
            return redirect("admin:game_word_change", word.pk)
        return super().change_view(request, object_id, *args, **kwargs)

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        if (word := self.get_object(request, object_id)) is None:
            raise Http404
        return redirect(f"{reverse('admin:game_edit_changelist')}?{urlencode({'q': word.text})}")

    def save_model(self, request: HttpRequest, obj: Word, form: Any, change: bool) -> None:
        author = edits.Author(curator(request), "Edited")
        with showing_refusal(request):
            if form.order:
                warn_of_dailies(request, edits.place(form.order, author).moves)
            if obj.curated_spelling != form.initial["curated_spelling"]:
                edits.respell(obj.language, obj.text, obj.curated_spelling, author)
        reports.define(obj.language, obj.text, obj.curated_definition, author)

    def export(self, request: HttpRequest, kind: str) -> HttpResponse:
        """The words that the list's search and filters select."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            write, content_type = _EXPORTS[kind]
            words = self.get_changelist_instance(request).queryset
        except (KeyError, IncorrectLookupParameters) as fault:
            raise BadRequest from fault
        language, chosen = curated_language(request), request.GET.get("list")
        ending = f".{kind}" if offered_languages() == [language] else f"-{language}.{kind}"
        name = f"{chosen if chosen in set(WordList) else 'words'}{ending}"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return HttpResponse(write(words, language), f"{content_type}; charset=utf-8", headers=headers)

    @admin.display(description="Word", ordering="alphabetical")
    def spelled(self, word: Word) -> str:
        return format_html('<span lang="{}">{}</span>', word.language.code, word.spelling)

    @admin.display(description="List", ordering="on_list")
    def list_name(self, word: Word) -> str:
        return str(word.on_list).capitalize()

    @admin.display(description="Origin")
    def origin(self, word: Word) -> str:
        return "Curated" if word.curated_list else "Shipped"

    @admin.action(description="Put back on the shipped list", permissions=["change"])
    def restore_shipped(self, request: HttpRequest, words: QuerySet[Word]) -> None:
        with showing_refusal(request):
            author = edits.Author(curator(request), "Put back as shipped")
            report_moves(request, edits.restore_shipped(curated_language(request), words, author))
