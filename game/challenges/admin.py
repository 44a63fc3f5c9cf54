"""Moderators read challenges, reword their clues and take them down."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from core.admin import bulk_edit, never
from core.features import Feature
from core.forms import TouchedFieldsForm, refusals_as_errors
from game.admin_filters import ByLanguage
from game.challenges import making, services
from game.challenges.models import Challenge
from game.words.offered import site_language
from game.words.packs.contents import LONGEST_CLUE
from game.words.packs.judging import Judge


class ModeratingForm(TouchedFieldsForm[Challenge]):
    clue = forms.CharField(max_length=LONGEST_CLUE, required=False, widget=forms.TextInput({"size": 60}))

    def clean_clue(self) -> str:
        # A clue that holds a word banned since must not stand in the way of taking it down.
        if "clue" not in self.changed_data:
            return self.instance.clue
        with refusals_as_errors():
            return making.vet_clue(self.cleaned_data["clue"], Judge(self.instance.language, site_language()))


@admin.register(Challenge)
class ChallengeAdmin(admin.ModelAdmin[Challenge]):
    form = ModeratingForm
    list_display = ("word", "clue", "in_language", "made_by", "kind", "is_up", "created_at")
    list_filter = ("taken_down", ("language", ByLanguage))
    list_select_related = ("sender",)
    ordering = ("-created_at",)
    search_fields = ("=token", "=sender__nickname_key", "=answer", "=spelling", "clue")
    search_help_text = "By its word or clue, by its sender's nickname, or by the last part of its link."
    readonly_fields = ("word", "in_language", "made_by", "kind", "created_at")
    fields = ("taken_down", "clue", *readonly_fields)
    actions = (
        bulk_edit("take_down", "Take down", "Taken down", taken_down=True),
        bulk_edit("put_back", "Put back", "Put back", taken_down=False),
    )
    has_add_permission = never

    @property
    def view_on_site(self) -> bool:
        return Feature.CHALLENGES.is_on

    def save_model(self, request: HttpRequest, obj: Challenge, form: Any, change: bool) -> None:
        services.moderate(obj)

    def delete_model(self, request: HttpRequest, obj: Challenge) -> None:
        """Taken down first, or its clue would stay on the boards."""
        obj.taken_down = True
        services.moderate(obj)
        obj.delete()

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Challenge]) -> None:
        for challenge in queryset:
            self.delete_model(request, challenge)

    @admin.display(description="Word", ordering="answer")
    def word(self, challenge: Challenge) -> str:
        return challenge.spelled

    @admin.display(description="Language", ordering="language")
    def in_language(self, challenge: Challenge) -> str:
        return challenge.language.english_name

    @admin.display(description="Made by", ordering="sender__username")
    def made_by(self, challenge: Challenge) -> str:
        return challenge.sender.shown_name

    @admin.display(description="Kind")
    def kind(self, challenge: Challenge) -> str:
        return challenge.title

    @admin.display(description="Playable", boolean=True)
    def is_up(self, challenge: Challenge) -> bool:
        return not challenge.taken_down
