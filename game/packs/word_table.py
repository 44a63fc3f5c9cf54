"""The part of a form that takes a list of words. No rule reads every list, so it shows what was read."""

from dataclasses import dataclass, replace
from typing import IO, Any, cast

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy

from accounts.languages import preferred_language
from accounts.moderation import tidy
from core.features import Feature
from core.limits import client_address
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence, together
from game.languages import LANGUAGES, OTHER, Language, language_of
from game.packs import services
from game.words.clues import blanked
from game.words.packs.contents import MOST_WORDS, Contents, entry_of, fault_of
from game.words.packs.fields import WordsLanguageField
from game.words.packs.judging import MOST_BYTES, PACK_LENGTHS, Choice, Judge
from game.words.packs.models import Entry, Pack

# Each is three fields of the form: see DATA_UPLOAD_MAX_NUMBER_FIELDS.
_MOST_ROWS = 1000
# A longer text couldn't be sent back together with its table.
_MOST_BYTES_KEPT = MOST_BYTES // 4


@dataclass(frozen=True)
class Row:
    """Only a row that is `ticked` is saved."""

    word: str
    clue: str = ""
    ticked: bool = True
    fault: str | None = None
    # Its tiles, if the language alters its letters, and its clue as players see it, if that has a blank.
    played_as: str | None = None
    blanked_clue: str | None = None


class WordTableForm(forms.Form):
    """A paste or a file only fills the table. Sent with neither, the form is valid if the ticked rows are."""

    language = forms.Field()
    # A browser must not bring the list back, since the page before a party's may be on a classroom's wall.
    words = forms.CharField(
        label=gettext_lazy("Words"),
        required=False,
        widget=forms.Textarea(
            {
                "rows": 6,
                # Translators: a sample list. Use two words that are hard to spell, and a word with its clue.
                "placeholder": gettext_lazy("because\nfriend\notter: It floats on its back"),
                "autocapitalize": "none",
                "autocomplete": "off",
            }
        ),
        help_text=together(  # type: ignore[arg-type]
            Plural(
                "Type or paste up to {count} word or phrase.",
                "Type or paste up to {count} words or phrases.",
                count=MOST_WORDS,
            ),
            Plural(
                "Each has {fewest} to {count} letter.",
                "Each has {fewest} to {count} letters.",
                fewest=PACK_LENGTHS[0],
                count=PACK_LENGTHS[-1],
            ),
            Sentence("A clue follows a colon."),
        ),
    )
    file = forms.FileField(
        label=gettext_lazy("Or upload a file"),
        widget=forms.FileInput({"data-most-bytes": MOST_BYTES}),
        required=False,
        help_text=Sentence(  # type: ignore[arg-type]
            "Text, CSV or a spreadsheet, up to {size} KB.", size=MOST_BYTES // 1024
        ),
    )
    # A digest of the text that is in the table already. The text stays in its box, to be read again.
    words_read = forms.CharField(required=False, widget=forms.HiddenInput)
    # The language that the table was drawn in, and a short digest of each alteration that it showed.
    shown_in = forms.CharField(required=False)
    alterations_shown = forms.CharField(required=False)

    def __init__(self, request: HttpRequest, *, stored: Pack | None = None, **more: Any) -> None:
        sent = request.method == "POST"
        super().__init__(request.POST.copy() if sent else None, request.FILES if sent else None, **more)
        self.fields["language"] = WordsLanguageField(stored.language if stored else None)
        self._address, self._own = client_address(request), language_of(preferred_language(request))
        self.rows = _rows_sent(request) if sent else []
        self.judge = Judge(stored.language if stored else self._own, self._own)
        if stored and not sent:
            self.rows = _judged([Row(entry.spelling, entry.clue) for entry in stored.entries], self.judge)
        self.notes: tuple[str, ...] = ()
        self.contents: Contents | None = None
        self.table_error: str | None = None
        self.table_warning: str | None = None

    def offer_packs(self, choices: list[tuple[str, str]]) -> None:
        """For a form whose `source` says whether its words are pasted, or those of its `pack`."""
        source, pack = (cast(forms.ChoiceField, self.fields[name]) for name in ("source", "pack"))
        pack.choices = choices
        pack.error_messages["invalid_choice"] = gettext("That pack is gone. Choose other words.")
        if not Feature.PACKS.is_on:
            source.choices = [one for one in cast(list[tuple[str, str]], source.choices) if one[0] != "paste"]

    @property
    def is_pasted(self) -> bool:
        return self.data.get("source") == "paste" and Feature.PACKS.is_on

    def check_pack_is_chosen(self) -> None:
        if self.cleaned_data.get("source") == "pack" and self.cleaned_data.get("pack") == "":
            either = gettext("Choose a pack, or paste some words.")
            self.add_error("pack", either if Feature.PACKS.is_on else gettext("Choose a pack."))

    def needs_words(self) -> bool:
        return True

    def is_valid(self) -> bool:
        return super().is_valid() and (bool(self.contents) or not self.needs_words())

    def clean(self) -> Any:
        data = self.cleaned_data
        if not self.needs_words() or self.errors.keys() & {"language", "words", "file"}:
            return
        text, action = data["words"].replace("\r\n", "\n"), self.data.get("read")
        if action == "language":
            self._change_language()
            return
        unread = text and (services.digest(text) != data.get("words_read") or (action and not data["file"]))
        if not (unread or data["file"] or action or not self.rows):
            self._vet()
            return
        sources = [source for source in (unread and text, data["file"]) if source]
        try:
            self._read(sources, [] if action == "replace" else self.rows)
        except Refusal as refusal:
            self.add_error("file" if data["file"] else "words", refusal.message)
            return
        kept = text if len(text.encode()) <= _MOST_BYTES_KEPT else ""
        self.data.update({"words": kept, "words_read": services.digest(kept)})  # type: ignore[attr-defined]

    @property
    def choice(self) -> Choice:
        return Choice(self.cleaned_data.get("language"), self._own)

    @property
    def rows_shown(self) -> list[Row]:
        """What was left out comes first, where it will be noticed."""
        return sorted(self.rows, key=lambda row: row.ticked)

    @property
    def alterations(self) -> list[str]:
        return [_alteration(row) for row in self.rows if row.played_as]

    @property
    def about_language(self) -> Sentence | None:
        """What the language means for these words, unless the site has only one and they are in it."""
        language = self.judge.language
        if not any(row.ticked for row in self.rows):
            return None
        if language is OTHER:
            return Sentence("Each letter is a tile, just as it is written. No dictionary checks the guesses.")
        if self["language"].is_hidden:
            return None
        return Sentence("These words are played in {language}.", language=language.label)

    def _read(self, sources: list[str | IO[bytes]], rows: list[Row]) -> None:
        if not sources:
            raise Refusal(Code.INVALID, "Type or paste some words, or choose a file.")
        for source in sources:
            found = services.read(source, self.choice, address=self._address)
            new = [Row(entry.spelling, entry.clue) for entry in found.entries]
            new += [Row(each.entry, each.clue, False, str(each.reason)) for each in found.skipped]
            known = {(row.word, clue) for row in rows for clue in (row.clue, "")}
            rows = rows + [row for row in new if (row.word, row.clue) not in known]
            self.notes += tuple(map(str, found.notes))
        if len(rows) > _MOST_ROWS:
            raise Refusal(
                Code.INVALID,
                Plural(
                    "The table holds up to {count:,} row.",
                    "The table holds up to {count:,} rows.",
                    count=_MOST_ROWS,
                ),
            )
        self._judge(rows)
        self._untick_faulty()

    def _change_language(self) -> None:
        """A row that only the former language left out is ticked again."""
        former = {**LANGUAGES, OTHER.code: OTHER}.get(self.cleaned_data.get("shown_in", ""), OTHER)
        before = _judged(self.rows, Judge(former, self._own))
        self._judge([replace(row, ticked=row.ticked or bool(row.fault), fault=None) for row in before])
        self._untick_faulty()

    def _judge(self, rows: list[Row]) -> None:
        self.judge = self.choice.judge(row.word for row in rows if row.ticked)
        self.rows = _judged(rows, self.judge)

    def _untick_faulty(self) -> None:
        self.rows = [replace(row, ticked=row.ticked and not row.fault) for row in self.rows]

    def _vet(self) -> None:
        self._judge(self.rows)
        ticked = [row for row in self.rows if row.ticked]
        shown = set(self.cleaned_data.get("alterations_shown", "").split())
        unseen = [row for row in ticked if row.played_as and _alteration(row) not in shown]
        try:
            if faulty := sum(bool(row.fault) for row in ticked):
                # Translators: these are rows of a table of words, not of a board.
                problem = Plural(
                    "One row can't be played. Mend it, or untick it.",
                    "{count} rows can't be played. Mend them, or untick them.",
                    count=faulty,
                )
                raise Refusal(Code.INVALID, problem)
            if unseen:
                self.table_warning = str(_warning_about(unseen, self.judge.language))
            else:
                pairs = [(row.word, row.clue) for row in ticked]
                self.contents = services.vet(pairs, self.choice, address=self._address)
        except Refusal as refusal:
            self.table_error = refusal.message


def short_digest(*parts: object) -> str:
    return services.digest(*parts)[:10]


def _alteration(row: Row) -> str:
    return short_digest(row.word, row.played_as)


def _warning_about(altered: list[Row], language: Language) -> Sentence:
    # Translators: as in “English plays “año” as ANO”.
    return Plural(
        "Nothing is saved yet: {language} plays “{word}” as {tiles}. "
        "If that is right, go on. If not, choose another language.",
        "Nothing is saved yet: {language} changes the letters of {count} words, "
        "and plays “{word}” as {tiles}. If that is right, go on. If not, choose another language.",
        count=len(altered),
        language=language.label,
        word=altered[0].word,
        tiles=altered[0].played_as,
    )


def _rows_sent(request: HttpRequest) -> list[Row]:
    """`keep` holds the places of the ticked rows."""
    ticked = set(request.POST.getlist("keep"))
    cells = zip(request.POST.getlist("word"), request.POST.getlist("clue"), strict=False)
    rows = [Row(tidy(word), tidy(clue), str(place) in ticked) for place, (word, clue) in enumerate(cells)]
    return [row for row in rows if row.word or row.clue]


def _judged(rows: list[Row], judge: Judge) -> list[Row]:
    """In the same order. Of two with the same tiles, a ticked one stands."""
    earlier: dict[str, Entry] = {}
    judged = list(rows)
    for place, row in sorted(enumerate(rows), key=lambda each: not each[1].ticked):
        fault = row.fault or fault_of(row.word, row.clue, earlier, judge)
        judged[place] = Row(row.word, row.clue, row.ticked, str(fault) if fault else None)
        if not fault:
            entry = entry_of(row.word, row.clue, judge)
            shown = blanked(row.clue, entry.word, judge.language)
            judged[place] = replace(
                judged[place],
                played_as=judge.language.upper(entry.word) if judge.alters(row.word) else None,
                blanked_clue=shown if shown != row.clue else None,
            )
            if row.ticked:
                earlier[entry.word] = entry
    return judged
