"""Adding words, typed or from a file: a form, then a preview, and only then a change.

django-import-export would save little: the work is in finding the column of words and in moving them in bulk,
and the terminal shares the reader.
"""

import io
import json
import re
from datetime import timedelta
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from core.refusals import Refusal
from game.languages import Language
from game.words.curation import edits, remarks
from game.words.curation.admin.acting import curator, report_moves, showing_refusal
from game.words.curation.admin.languages import curated_language
from game.words.curation.models import Draft
from game.words.curation.plans import Order, Plan, check_replaceable
from game.words.files import MAX_BYTES, WordFile, WordFileError, explain, read_words
from game.words.lists import WordList
from game.words.models import LIST_CHOICES, Word

_DRAFTS_KEPT = timedelta(days=1)
_WORDS_SHOWN = 300
_SKIPS_SHOWN = 1000


class ImportForm(forms.Form):
    file = forms.FileField(
        required=False,
        allow_empty_file=True,
        help_text=f"Text, CSV, JSON or a spreadsheet, up to {MAX_BYTES // 2**20} MB.",
        widget=forms.FileInput({"data-most-bytes": MAX_BYTES}),
    )
    typed = forms.CharField(
        label="Or type words",
        required=False,
        max_length=10_000,
        widget=forms.Textarea({"rows": 4}),
        help_text="Separated by spaces, commas or new lines.",
    )
    target = forms.ChoiceField(label="Put them on", choices=LIST_CHOICES, initial=WordList.GUESS)
    replace = forms.BooleanField(
        label="Replace the list",
        required=False,
        help_text="Its other words of the same lengths leave it: answers go to Guess, guesses to Removed.",
    )
    force = forms.BooleanField(
        label="Lift bars",
        required=False,
        help_text="Let words leave Sensitive or Banned for a milder list, and Removed for Guess.",
    )

    word_file: WordFile

    def __init__(self, language: Language, *sent: Any) -> None:
        super().__init__(*sent)
        self.language = language
        self.fields["typed"].widget.attrs["lang"] = language.code

    def clean(self) -> None:
        if self.errors:
            return
        upload, typed = self.cleaned_data["file"], self.cleaned_data["typed"]
        if bool(upload) == bool(typed):
            raise forms.ValidationError("Choose a file or type words: one of the two.")
        try:
            if self.cleaned_data["replace"]:
                check_replaceable(WordList(self.cleaned_data["target"]))
            self.word_file = read_words(upload or _as_file(typed), language=self.language)
        except WordFileError as fault:
            self.add_error("file" if upload else "typed", fault.message)
        except Refusal as refusal:
            self.add_error("replace", refusal.message)


def _as_file(typed: str) -> io.BytesIO:
    """As JSON, so that the first word is never taken for a heading."""
    return io.BytesIO(json.dumps(re.findall(r"[^\s,;\[\]]+", typed) or [""]).encode())


def choose_words(request: HttpRequest) -> HttpResponse:
    language = curated_language(request)
    form = (
        ImportForm(language, request.POST, request.FILES)
        if request.method == "POST"
        else ImportForm(language)
    )
    if not form.is_valid():
        return _page(request, "import.html", "Add or import words", form=form)
    chosen, found = form.cleaned_data, form.word_file
    words, target = remarks.as_written(found), WordList(chosen["target"])
    order = Order(language, words, target, chosen["replace"], chosen["force"])
    upload = chosen["file"]
    return ask_to_confirm(
        request,
        order,
        f"Imported from {upload.name[:150]}" if upload else "Typed in",
        skipped=[
            [line if upload else None, entry, explain(why, language=language)]
            for line, entry, why in found.unusable[:_SKIPS_SHOWN]
        ],
        skip_counts={explain(why, language=language): count for why, count in found.skip_counts.items()},
        notes=remarks.notes_on(found),
    )


def ask_to_confirm(request: HttpRequest, order: Order, source: str, **about_file: Any) -> HttpResponse:
    Draft.objects.filter(made_at__lt=timezone.now() - _DRAFTS_KEPT).delete()
    draft = Draft.objects.create(
        by=curator(request),
        language=order.language,
        source=source,
        words=" ".join(order.words),
        target=order.target,
        replace=order.replace,
        force=order.force,
        picked=order.picked,
        **about_file,
    )
    return redirect("admin:game_word_preview", draft.pk)


@permission_required("game.change_word", raise_exception=True)
def preview(request: HttpRequest, draft_id: UUID) -> HttpResponse:
    draft = Draft.objects.filter(pk=draft_id, by=curator(request)).first()
    if draft is None:
        messages.warning(request, "That preview has already been confirmed, or has expired.")
        return redirect("admin:game_word_changelist")
    words, target = draft.words.split(), WordList(draft.target)
    order = Order(draft.language, words, target, draft.replace, draft.force, draft.picked)
    if request.method == "POST":
        with showing_refusal(request):
            author = edits.Author(draft.by, draft.source)
            plan = edits.place(order, author, as_previewed=request.POST.get("plan", ""))
            report_moves(request, plan.moves, plan.respelled)
            draft.delete()
            return redirect("admin:game_word_changelist")
        return redirect(request.path)
    try:
        outlook = _outlook(edits.preview(order), order.language)
    except Refusal as refusal:
        outlook = {"refusal": refusal.message}
    unusable = remarks.count_unusable(draft.skip_counts)
    if draft.replace:
        outlook["warning"] = remarks.replace_warning(len(order.words), unusable)
    return _page(request, "preview.html", "Check before storing", draft=draft, unusable=unusable, **outlook)


def _outlook(plan: Plan, language: Language) -> dict[str, Any]:
    def group(heading: str, words: Any, *, warning: bool = False) -> dict[str, Any]:
        hidden = max(len(words) - _WORDS_SHOWN, 0)
        shown = words[:_WORDS_SHOWN]
        return {"heading": heading, "count": len(words), "shown": shown, "hidden": hidden, "warning": warning}

    stay = [group(f"skipped: {hold}", words) for hold, words in plan.held.items()]
    if plan.already_there:
        stay.append(group("already on the list", plan.already_there))
    moves = [group(str(route), words, warning=route.lifts_a_bar) for route, words in plan.moves.items()]
    if plan.respelled:
        moves.append(group("respelled", plan.respelled))
    if plan.still_accented:
        stay.append(group("still spelled with accents that the import lacks", plan.still_accented))
    dailies = remarks.warning_about_dailies(language, plan.moves)
    return {"plan": plan, "groups": moves + stay, "dailies": dailies}


def _page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    frame = admin.site.each_context(request) | {"opts": Word._meta, "title": title}
    return render(request, f"admin/game/word/{template}", frame | context)
