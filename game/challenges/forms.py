from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from accounts.models import Player
from accounts.nicknames import NicknameForm, may_choose_nickname
from core.refusals import Refusal
from core.sentences import Plural, Sentence
from game.challenges import making
from game.languages import Language
from game.words.packs.contents import LONGEST_CLUE
from game.words.packs.fields import WordsLanguageField
from game.words.packs.judging import Choice
from game.words.packs.models import new_id

# A word that the browser remembered or corrected would be given away, or changed.
_SECRET = {"autocomplete": "off", "autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class WordForm(NicknameForm):
    """Makes a "Guess my word" challenge."""

    key = forms.SlugField(max_length=64, required=False, initial=new_id, widget=forms.HiddenInput)
    word = forms.CharField(
        label=gettext_lazy("Your word"),
        widget=forms.TextInput(_SECRET),
        help_text=Plural(  # type: ignore[arg-type]
            "{fewest} to {count} letter. A name or a phrase will do.",
            "{fewest} to {count} letters. A name or a phrase will do.",
            **making.LETTERS,
        ),
    )
    clue = forms.CharField(
        label=gettext_lazy("A clue (optional)"),
        max_length=LONGEST_CLUE,
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    any_letters = forms.BooleanField(
        label=gettext_lazy("Allow guesses that aren't real words"), required=False
    )

    # The tiles that the page has said the word is played as.
    alteration_shown = forms.CharField(required=False, widget=forms.HiddenInput)

    field_order = ("word", "language", "clue", "any_letters", "nickname")

    def __init__(self, player: Player | None, own: Language, data: Any) -> None:
        super().__init__(player, None if data is None else data.copy())
        self._own = own
        self.fields["language"] = WordsLanguageField()
        self.order_fields(self.field_order)
        self.warning: Sentence | None = None
        if may_choose_nickname(player):
            self.fields["nickname"].label = gettext("Your nickname (optional)")
            self.fields["nickname"].help_text = gettext(
                "5 to 12 characters, so that they know who it is from."
            )
        else:
            del self.fields["nickname"]

    @property
    def choice(self) -> Choice:
        return Choice(self.cleaned_data.get("language"), self._own)

    def is_valid(self) -> bool:
        return super().is_valid() and not self.warning

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        judge = self.choice.judge([data.get("word", "")])
        for name, vet in (("word", making.vet_word), ("clue", making.vet_clue)):
            try:
                if name in data:
                    vet(data[name], judge)
            except Refusal as refusal:
                self.add_error(name, refusal.message)
        if "word" in data and judge.alters(data["word"]):
            tiles = judge.language.upper(judge.tiles(data["word"]))
            if tiles != data.get("alteration_shown"):
                self.data["alteration_shown"] = tiles  # type: ignore[index]
                self.warning = Sentence(
                    "Nothing is made yet: {language} plays “{word}” as {tiles}. "
                    "If that is right, go on. If not, choose another language.",
                    language=judge.language.label,
                    word=data["word"],
                    tiles=tiles,
                )
