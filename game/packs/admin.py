"""Curators read packs, publish them and take them down. The words stay their owner's."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.defaultfilters import linebreaksbr

from core.admin import bulk_edit, never
from core.features import Feature
from game.admin_filters import ByLanguage
from game.words.packs.contents import as_text
from game.words.packs.models import Pack


@admin.register(Pack)
class PackAdmin(admin.ModelAdmin[Pack]):
    list_display = ("name", "made_by", "in_language", "count", "status", "changed_at")
    list_filter = ("status", ("language", ByLanguage))
    list_select_related = ("owner",)
    ordering = ("-changed_at",)
    search_fields = ("name", "=id", "=owner__nickname_key")
    search_help_text = "By name, by its owner's nickname, or by the last part of its link."
    readonly_fields = ("name", "made_by", "in_language", "changed_at", "any_letters", "words_and_clues")
    fields = ("status", *readonly_fields)
    actions = (
        bulk_edit("publish", "Publish for everyone", "Published", status=Pack.Status.PUBLISHED),
        bulk_edit("unlist", "Allow by link only", "By link only", status=Pack.Status.UNLISTED),
        bulk_edit("take_down", "Take down", "Taken down", status=Pack.Status.TAKEN_DOWN),
    )
    has_add_permission = never

    @property
    def view_on_site(self) -> bool:
        return Feature.PACKS.is_on

    def save_model(self, request: HttpRequest, obj: Pack, form: Any, change: bool) -> None:
        obj.save(update_fields=["status"])

    @admin.display(description="Made by", ordering="owner__username")
    def made_by(self, pack: Pack) -> str:
        return pack.owner.shown_name if pack.owner else "The site"

    @admin.display(description="Language", ordering="language")
    def in_language(self, pack: Pack) -> str:
        return pack.language.english_name

    @admin.display(description="Words and clues")
    def words_and_clues(self, pack: Pack) -> str:
        return linebreaksbr(as_text(pack.entries), autoescape=True)
