"""Where curators schedule a date's word."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from core.refusals import Refusal
from game.daily import words
from game.models import DailyWord
from game.rules.board import tidy
from game.words.dictionary import current_lexicon
from game.words.lists import WordList

_YEARS_AHEAD = 10


class ScheduleForm(forms.ModelForm[DailyWord]):
    """The admin validates and saves in one transaction, so the lock taken here holds until the save."""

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
        if self.cleaned_data["date"].year > timezone.localdate().year + _YEARS_AHEAD:
            raise forms.ValidationError(f"A word can be scheduled up to {_YEARS_AHEAD} years ahead.")
        return self.cleaned_data["date"]

    def clean_word(self) -> str:
        word = tidy(self.cleaned_data["word"])
        if current_lexicon().list_of(word) is not WordList.NORMAL:
            raise forms.ValidationError(f"“{word}” is not on the Normal list.")
        return word

    def clean(self) -> None:
        if self.errors:
            return
        daily, day = self.instance, self.cleaned_data["date"]
        words.lock_calendar()
        if DailyWord.objects.filter(pk=daily.pk, published=True).exists():
            raise forms.ValidationError("A player has just opened this daily, so it can no longer change.")
        daily.word = self.cleaned_data["word"]
        daily.length = len(daily.word)
        if taken := DailyWord.objects.filter(date=day, length=daily.length).exclude(pk=daily.pk).first():
            remedy = "Players have already met it." if taken.published else "Change or delete that one."
            raise forms.ValidationError({"date": f"{day} has a word of {daily.length} letters. {remedy}"})
        try:
            daily.cycle = words.cycle_for(daily)
        except Refusal as refusal:
            raise forms.ValidationError({"word": refusal.message}) from None


@admin.register(DailyWord)
class DailyWordAdmin(admin.ModelAdmin[DailyWord]):
    form = ScheduleForm
    list_display = ["date", "length", "word", "published"]
    list_filter = ["published", "length"]
    search_fields = ["word"]
    date_hierarchy = "date"
    ordering = ["-date", "length"]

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
