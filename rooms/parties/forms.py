import hashlib
from dataclasses import asdict
from typing import Any

from django import forms
from django.db.models import Q
from django.utils import dateformat, timezone

from accounts.models import Player
from accounts.moderation import clean_name
from core.forms import refusals_as_errors
from core.refusals import Refusal
from core.sentences import Sentence
from core.validation import validated
from game.models import Pack
from game.packs.services import create_pack
from game.rules.board import LENGTHS
from game.words.dictionary import current_lexicon
from game.words.files.entries import spelling
from game.words.lists import Difficulty
from game.words.packs.contents import Contents, LeftOut, read_typed
from game.words.packs.models import new_id
from rooms.parties.services import FEWEST_TEAMS, MINUTES, MOST_TEAMS, USUAL, PartyChoices
from rooms.rules.state import MOST_ROUNDS, PartyFormat, Room

# In place of a pack's id, which a host who took over must not learn.
_SAME_PACK = "same"
_SKIPS_NAMED = 10


def _numbers(values: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(choices=[(value, value) for value in values], coerce=int)


class PartyForm(forms.Form):
    """A new party, or the options of `room`. Pasted words become a pack of the host's."""

    key = forms.SlugField(max_length=64, required=False, initial=new_id, widget=forms.HiddenInput)
    source = forms.ChoiceField(choices=[("site", "Ours"), ("paste", "Paste yours"), ("pack", "A pack")])
    length = _numbers(LENGTHS)
    difficulty = forms.ChoiceField(choices=[(one.value, one.capitalize()) for one in Difficulty])
    words = forms.CharField(required=False)
    # What the host was last told would be left out. Sending the form again accepts that.
    left_out = forms.CharField(required=False)
    pack = forms.ChoiceField(required=False)
    format = forms.ChoiceField(choices=[(one.value, one.capitalize()) for one in PartyFormat])
    teams = _numbers(range(FEWEST_TEAMS, MOST_TEAMS + 1))
    rounds = forms.IntegerField(widget=forms.NumberInput({"min": 1, "max": MOST_ROUNDS}))
    minutes = forms.TypedChoiceField(choices=[*((one, one) for one in MINUTES), (0, "None")], coerce=int)
    role = forms.ChoiceField(choices=[("present", "Present"), ("play", "Play too")])
    name = forms.CharField(required=False)
    made_up_names = forms.BooleanField(required=False)

    def __init__(self, data: Any, player: Player | None, room: Room | None = None, pack: str = "") -> None:
        self._room = room
        self._pasted: Contents | None = None
        self.skipped = ""
        packs = _packs_offered(player, pack)
        initial = USUAL.model_dump() | {"presenting": True, "pack": pack if pack in dict(packs) else None}
        if room and room.party:
            initial |= asdict(room.options) | asdict(room.party.options)
        if room and room.options.pack:
            packs.insert(0, (_SAME_PACK, "The words in use"))
            initial |= {"pack": _SAME_PACK, "length": USUAL.length}
        initial["source"] = "pack" if initial["pack"] else "site"
        initial["role"] = "present" if initial["presenting"] else "play"
        super().__init__(data, initial=initial | {"minutes": initial["minutes"] or 0})
        self.fields["pack"].choices = packs  # type: ignore[attr-defined]

    def clean_name(self) -> str | None:
        with refusals_as_errors():
            return clean_name(name) if (name := self.cleaned_data["name"]) else None

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("source") == "pack" and data.get("pack") == "":
            self.add_error("pack", "Choose a pack, or paste some words.")
        if data.get("source") == "paste" and "words" in data:
            self._read(data["words"], data.get("left_out"))
        return data

    def repeat_key(self) -> str | None:
        """The same for a form that is sent twice, but not if it was changed in between."""
        digest = hashlib.sha256(ascii(self.cleaned_data).encode()).hexdigest()
        return digest if self.cleaned_data["key"] else None

    def chosen(self, player: Player) -> PartyChoices:
        data = self.cleaned_data
        own = {"minutes": data["minutes"] or None, "presenting": data["role"] == "present", "pack": None}
        choices = validated(PartyChoices, data | own)
        if self._pasted:
            name = Sentence("Party words, {date}", date=dateformat.format(timezone.localdate(), "j M Y"))
            clues, key = self._pasted.clues, self.repeat_key()
            choices.pack = create_pack(player, name=str(name), clues=clues, any_letters=False, key=key).pk
        elif data["source"] == "pack":
            in_use = self._room and self._room.options.pack
            choices.pack = in_use.id if in_use and data["pack"] == _SAME_PACK else data["pack"]
        return choices

    def _read(self, text: str, accepted: str | None) -> None:
        if not text:
            self.add_error("words", "Type or paste some words.")
            return
        try:
            self._pasted = read_typed(text, current_lexicon())
        except Refusal as refusal:
            self.add_error("words", refusal.message)
            return
        skipped = (*_lost_as_a_heading(text, self._pasted), *self._pasted.skipped)
        self.skipped = "; ".join(map(str, skipped[:_SKIPS_NAMED])) + "; …" * (len(skipped) > _SKIPS_NAMED)
        # Said here, since the next page may be on a classroom's wall.
        if self.skipped and self.skipped.split() != (accepted or "").split():
            warning = Sentence(
                "These will be left out: {words}. Mend them, or go on without.", words=self.skipped
            )
            self.add_error("words", str(warning))


def _lost_as_a_heading(text: str, found: Contents) -> list[LeftOut]:
    """The reader takes a first line such as "term" for a heading, but a spelling list may well begin so."""
    first = text.splitlines()[0].strip()
    lost = spelling(first) and spelling(first) not in found.clues and first not in dict(found.skipped)
    return [LeftOut(first, "read as a heading: move it down to keep it")] if lost else []


def _packs_offered(player: Player | None, linked: str) -> list[tuple[str, str]]:
    """The player's own, newest first, the published ones, and the one whose page they came from."""
    offered = Q(status=Pack.Status.PUBLISHED) | Q(pk=linked.replace("\0", ""))
    packs = Pack.objects.playable().filter(offered | Q(owner=player) if player else offered).defer("words")
    ordered = sorted(packs.order_by("-changed_at"), key=lambda pack: not pack.is_owned_by(player))
    return [(pack.pk, f"{pack.name} ({pack.count})") for pack in ordered]
