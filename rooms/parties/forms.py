from dataclasses import asdict
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from accounts.models import Player
from accounts.moderation import clean_name, tidy_name
from accounts.nicknames import needs_nickname
from core.forms import refusals_as_errors
from core.locales import written_date
from core.refusals import Refusal
from core.sentences import Sentence
from core.validation import validated
from game.form_fields import LanguageChoiceField
from game.languages import OTHER, Language
from game.models import Pack
from game.packs.forms import label_of, packs_offered
from game.packs.services import digest, keep_list
from game.packs.word_table import WordTableForm
from game.rules.board import LENGTHS
from game.words.lists import Difficulty
from game.words.offered import page_language
from game.words.packs.models import new_id
from rooms.parties.labels import FORMATS
from rooms.parties.services import FEWEST_TEAMS, MINUTES, MOST_TEAMS, USUAL, PartyChoices
from rooms.rules.state import MOST_ROUNDS, Room

# In place of a pack's id, which a host who took over must not learn.
_SAME_PACK = "same"


def _numbers(values: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(choices=[(value, value) for value in values], coerce=int)


class PartyForm(WordTableForm):
    """A new party, or the options of `room`. Pasted words become a pack of the host's."""

    key = forms.SlugField(max_length=64, required=False, initial=new_id, widget=forms.HiddenInput)
    source = forms.ChoiceField(
        choices=[
            ("site", pgettext_lazy("whose words a party plays", "Ours")),
            ("paste", pgettext_lazy("whose words a party plays", "Paste yours")),
            ("pack", pgettext_lazy("whose words a party plays", "A pack")),
        ]
    )
    list_language = LanguageChoiceField()
    length = _numbers(LENGTHS)
    difficulty = forms.ChoiceField(choices=[(one.value, one.label) for one in Difficulty])
    pack = forms.ChoiceField(required=False)
    format = forms.ChoiceField(choices=[(one.value, label) for one, label in FORMATS.items()])
    teams = _numbers(range(FEWEST_TEAMS, MOST_TEAMS + 1))
    rounds = forms.IntegerField(required=False, widget=forms.NumberInput({"min": 1, "max": MOST_ROUNDS}))
    # Until the host types a number, the page has Rounds follow their words.
    rounds_typed = forms.CharField(required=False, widget=forms.HiddenInput)
    minutes = forms.TypedChoiceField(
        choices=[*((one, one) for one in MINUTES), (0, pgettext_lazy("no timer", "None"))], coerce=int
    )
    role = forms.ChoiceField(
        choices=[
            ("present", pgettext_lazy("verb: run the party from the big screen", "Present")),
            ("play", pgettext_lazy("what the host will do", "Play too")),
        ]
    )
    name = forms.CharField(required=False)
    made_up_names = forms.BooleanField(required=False)

    def __init__(
        self,
        request: HttpRequest,
        player: Player | None,
        room: Room | None = None,
        *,
        for_event: bool = False,
        earlier: PartyChoices | None = None,
    ) -> None:
        """An event's host gives their name at its door. `earlier` is what it has been scheduled with."""
        self._player, self._room, self._for_event = player, room, for_event
        linked = (earlier.pack or "") if earlier else request.GET.get("pack", "")
        packs = packs_offered(player, linked)
        self.pack_sizes = {pack.pk: pack.count for pack in packs}
        choices = [(pack.pk, label_of(pack)) for pack in packs]
        initial = USUAL.model_dump() | {
            "presenting": True,
            "pack": linked if linked in self.pack_sizes else None,
        }
        if room and room.party:
            initial |= asdict(room.options) | asdict(room.party.options)
        in_use = room.options.language if room and room.options.language is not OTHER else None
        if earlier:
            initial |= {name: value for name, value in earlier if value is not None or name == "minutes"}
            initial["rounds_typed"], in_use = "yes", earlier.language
        initial["list_language"] = in_use or page_language(request)
        # Pasted words have a language of their own, which their letters decide unless the host does.
        initial["language"] = ""
        self.pack_is_gone = False
        if room and room.options.pack:
            self.pack_is_gone = not Pack.objects.playable().filter(pk=room.options.pack.id).exists()
            initial |= {"pack": None if self.pack_is_gone else _SAME_PACK, "length": USUAL.length}
            choices[:0] = [] if self.pack_is_gone else [(_SAME_PACK, gettext("The words in use"))]
        initial["source"] = "pack" if initial["pack"] else "site"
        initial["role"] = "present" if initial["presenting"] else "play"
        super().__init__(request, initial=initial | {"minutes": initial["minutes"] or 0})
        self.fields["list_language"].kept = in_use  # type: ignore[attr-defined]
        self.offer_packs(choices)
        self.fields["rounds"].widget.attrs["data-usual"] = initial["rounds"]
        self.fields["words"].label = gettext("Your words")

    def needs_words(self) -> bool:
        return self.is_pasted

    def clean_name(self) -> str | None:
        with refusals_as_errors():
            return tidy_name(name) if (name := self.cleaned_data["name"]) else None

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        self.check_pack_is_chosen()
        plays_unnamed = (
            data.get("role") == "play" and data.get("name", "") is None and not data["made_up_names"]
        )
        if plays_unnamed and not self._for_event and needs_nickname(self._player):
            self.add_error("name", gettext("Give your name, so that the others know who you are."))
        # In their own party, a host overrules the filter on names.
        if data.get("name") and not self._room:
            try:
                clean_name(data["name"], self._party_language())
            except Refusal as refusal:
                self.add_error("name", refusal.message)

    def _party_language(self) -> Language | None:
        data = self.cleaned_data
        if self.needs_words():
            return self.judge.language
        if data.get("source") == "pack":
            return Pack.objects.filter(pk=data.get("pack", "")).values_list("language", flat=True).first()
        return data.get("list_language")

    def repeat_key(self) -> str | None:
        """The same for a form that is sent twice, but not if it was changed in between."""
        return digest(self.cleaned_data, self.contents) if self.cleaned_data["key"] else None

    def chosen(self, player: Player) -> PartyChoices:
        data = self.cleaned_data
        own = {"minutes": data["minutes"] or None, "presenting": data["role"] == "present", "pack": None}
        if data["rounds"] is None:
            own["rounds"] = (
                min(len(self.contents.entries), MOST_ROUNDS) if self.contents else self.initial["rounds"]
            )
        choices = validated(PartyChoices, data | own | {"language": None})
        choices.language = data["list_language"]
        if self.contents:
            # Translators: a format of Django's date filter, for “5 Jan 2026”.
            today = written_date(timezone.localdate(), gettext("j M Y"))
            # Translators: the name given to a pack of the words that a party's host has pasted.
            name = Sentence("Party words, {date}", date=today)
            choices.pack = keep_list(player, name=str(name), contents=self.contents, any_name=True).pk
        elif data["source"] == "pack":
            in_use = self._room and self._room.options.pack
            choices.pack = in_use.id if in_use and data["pack"] == _SAME_PACK else data["pack"]
        return choices
