"""Where curators schedule a date's word."""

from contextlib import suppress
from datetime import date
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.urls import URLPattern, path
from django.utils import timezone

from core.forms import refusals_as_errors
from core.refusals import Refusal
from game.daily import scheduling, words
from game.daily.dates import DAY
from game.daily.forms import DAYS, CalendarForm
from game.languages import Language
from game.rules.board import LENGTHS
from game.words.curation.admin.languages import LanguageAdmin, curated_language
from game.words.models import DailyWord


class ScheduleForm(forms.ModelForm[DailyWord]):
    """The admin validates and saves in one transaction, so the lock taken here holds until the save."""

    language: Language

    class Meta:
        model = DailyWord
        fields = ["date", "word"]
        help_texts = {
            "date": "Each player meets the word on this date by their own calendar.",
            "word": "A Normal word of 4, 5 or 6 letters. Dates left unscheduled get one drawn by chance.",
        }

    def clean_date(self) -> Any:
        if self.cleaned_data["date"] < (first_day := words.first_day()):
            raise forms.ValidationError(f"The site's first day is {first_day}.")
        if self.cleaned_data["date"] > scheduling.last_day():
            raise forms.ValidationError(
                f"A word can be scheduled up to {scheduling.YEARS_AHEAD} years ahead."
            )
        return self.cleaned_data["date"]

    def clean_word(self) -> str:
        word = self.language.fold(self.cleaned_data["word"])
        with refusals_as_errors():
            scheduling.check_normal(self.language, word)
        return word

    def clean(self) -> None:
        if self.errors:
            return
        daily, day = self.instance, self.cleaned_data["date"]
        words.lock_calendar()
        if DailyWord.objects.filter(pk=daily.pk, published=True).exists():
            raise forms.ValidationError("A player has just opened this daily, so it can no longer change.")
        daily.language, daily.word = self.language, self.cleaned_data["word"]
        daily.length = len(daily.word)
        others = DailyWord.objects.filter(language=self.language).exclude(pk=daily.pk)
        if taken := others.filter(date=day, length=daily.length).first():
            remedy = "Players have already met it." if taken.published else "Change or delete that one."
            raise forms.ValidationError({"date": f"{day} has a word of {daily.length} letters. {remedy}"})
        try:
            daily.cycle = words.cycle_for(daily)
        except Refusal as refusal:
            raise forms.ValidationError({"word": refusal.message}) from None


@admin.register(DailyWord)
class DailyWordAdmin(LanguageAdmin[DailyWord]):
    reads_words = False
    form = ScheduleForm
    list_display = ["date", "length", "word", "published"]
    list_filter = ["published", "length"]
    search_fields = ["word"]
    date_hierarchy = "date"
    ordering = ["-date", "length"]

    def own_urls(self) -> list[URLPattern]:
        return [path("calendar/", self.calendar, name="game_dailyword_calendar")]

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        # Django makes a new class for each request.
        form: Any = super().get_form(request, *args, **kwargs)
        form.language = curated_language(request)
        return form

    def calendar(self, request: HttpRequest) -> HttpResponse:
        may_edit = request.user.has_perms(f"game.{act}_dailyword" for act in ("add", "change", "delete"))
        posted = request.method == "POST"
        if not (may_edit if posted else self.has_view_permission(request)):
            raise PermissionDenied
        first = today = timezone.localdate()
        with suppress(ValueError):
            first = date.fromisoformat(request.GET.get("from", ""))
        earliest, latest = words.first_day(), scheduling.last_day() - (DAYS - 1) * DAY
        first = min(max(first, earliest), latest)
        form = CalendarForm(curated_language(request), first, request.POST.dict() if posted else None)
        if posted and self._fill_or_save(request, form):
            return redirect(request.get_full_path())
        context = {
            "title": "Daily words",
            "subtitle": "Choose Normal words. An empty cell gets one by chance when it is first played.",
            "form": form,
            "may_edit": may_edit,
            "lengths": LENGTHS,
            "today": today,
            "first": first,
            "earlier": first > earliest and first - DAYS * DAY,
            "later": first < latest and first + DAYS * DAY,
        }
        return render(
            request, "admin/game/dailyword/calendar.html", self.admin_site.each_context(request) | context
        )

    def _fill_or_save(self, request: HttpRequest, form: CalendarForm) -> bool:
        """Whether it saved."""
        if "fill" in request.POST:
            count = form.fill()
            drew = f"Drew {count} word{pluralize(count)}. Look them over: nothing is stored until you save."
            messages.warning(request, drew if count else "There was no gap that could be filled.")
            return False
        if not form.save():
            messages.error(request, "Nothing was saved. Mend the marked cells, and save again.")
            return False
        count = len(form.changes)
        messages.success(
            request, f"Saved {count} change{pluralize(count)}." if count else "Nothing had changed."
        )
        return True

    def has_change_permission(self, request: HttpRequest, obj: DailyWord | None = None) -> bool:
        return not (obj and obj.published) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: DailyWord | None = None) -> bool:
        return not (obj and obj.published) and super().has_delete_permission(request, obj)

    def delete_model(self, request: HttpRequest, obj: DailyWord) -> None:
        self.delete_queryset(request, DailyWord.objects.filter(pk=obj.pk))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: Any) -> None:
        # A player may have opened one since its permission was checked.
        words.lock_calendar()
        queryset.filter(published=False).delete()
