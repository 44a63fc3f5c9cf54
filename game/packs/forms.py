from typing import Any

from django import forms
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models import Player
from core.forms import refusals_as_errors
from game.packs import services
from game.packs.word_table import WordTableForm, short_digest
from game.words.offered import needs_naming
from game.words.packs.contents import vet_name
from game.words.packs.models import LONGEST_NAME, Pack


class PackForm(WordTableForm):
    """Makes a pack, or edits `pack`."""

    # Of the pack, when the page was drawn.
    version = forms.CharField(required=False, widget=forms.HiddenInput)
    # A short digest of each word with its clue, which shows the ones that were left as they were.
    clues_shown = forms.CharField(required=False, widget=forms.HiddenInput)
    name = forms.CharField(
        label=pgettext_lazy("of a pack", "Name"),
        widget=forms.TextInput({"autocomplete": "off", "maxlength": LONGEST_NAME}),
    )
    any_letters = forms.BooleanField(
        label=gettext_lazy("Allow guesses that aren't real words"), required=False
    )

    def __init__(self, request: HttpRequest, pack: Pack | None = None) -> None:
        super().__init__(request, stored=pack)
        self.pack = pack
        if pack:
            self.initial = {
                "name": pack.name,
                "any_letters": pack.any_letters,
                "version": services.version_of(pack),
                "clues_shown": " ".join(map(short_digest, pack.entries)),
            }

    def clean_name(self) -> str:
        with refusals_as_errors():
            return vet_name(self.cleaned_data["name"], self.choice)

    def clean(self) -> None:
        super().clean()
        if self.pack and self.contents and "keep_both" in self.data:
            shown = set(self.cleaned_data.get("clues_shown", "").split())
            untouched = {entry.word for entry in self.contents.entries if short_digest(entry) in shown}
            with refusals_as_errors():
                self.contents = services.with_words_of(self.pack, self.contents, untouched, self.choice)

    def vetted(self) -> dict[str, Any]:
        return {"contents": self.contents} | {
            name: self.cleaned_data[name] for name in ("name", "any_letters")
        }

    def rebase_on(self, newer: Pack) -> None:
        """Sent again, it will save over `newer`."""
        self.data = {name: self.data.get(name) for name in self.fields} | {
            "version": services.version_of(newer)
        }


def label_of(pack: Pack) -> str:
    named = f", {pack.language.name}" if needs_naming(pack.language) else ""
    return f"{pack.title} ({pack.count}{named})"


def packs_offered(player: Player | None, linked: str) -> list[Pack]:
    """The player's own, newest first, the published ones, and the one whose page they came from."""
    offered = Q(status=Pack.Status.PUBLISHED) | Q(pk=linked.replace("\0", ""))
    packs = Pack.objects.playable().filter(offered | Q(owner=player) if player else offered).defer("words")
    return sorted(packs.order_by("-changed_at"), key=lambda pack: not pack.is_owned_by(player))
