"""The part of a form that takes a list of words. No rule reads every list, so it shows what was read."""

from dataclasses import dataclass, replace
from typing import IO, Any

from django import forms
from django.http import HttpRequest

from accounts.moderation import tidy
from core.limits import client_address
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence
from game.languages import ENGLISH
from game.packs import services
from game.words.clues import blanked
from game.words.dictionary import current_lexicon
from game.words.files.cells import word_in as spelling
from game.words.packs.contents import MOST_BYTES, MOST_WORDS, PACK_LENGTHS, fault_of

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

    @property
    def blanked_clue(self) -> str | None:
        """What players will see, if that isn't the clue as it is written."""
        shown = self.clue if self.fault else blanked(self.clue, spelling(self.word))
        return shown if shown != self.clue else None


class WordTableForm(forms.Form):
    """A paste or a file only fills the table. Sent with neither, the form is valid if the ticked rows are."""

    # A browser must not bring the list back, since the page before a party's may be on a classroom's wall.
    words = forms.CharField(
        required=False,
        widget=forms.Textarea(
            {
                "rows": 6,
                "placeholder": "because\nfriend\notter: It floats on its back",
                "autocapitalize": "none",
                "autocomplete": "off",
            }
        ),
        help_text=Sentence(  # type: ignore[arg-type]
            "Type or paste up to {words} words of {fewest} to {most} letters. A clue follows a colon.",
            words=MOST_WORDS,
            fewest=PACK_LENGTHS[0],
            most=PACK_LENGTHS[-1],
        ),
    )
    file = forms.FileField(
        label="Or upload a file",
        widget=forms.FileInput({"data-most-bytes": MOST_BYTES}),
        required=False,
        help_text=Sentence(  # type: ignore[arg-type]
            "Text, CSV or a spreadsheet, up to {size} KB.", size=MOST_BYTES // 1024
        ),
    )
    # A digest of the text that is in the table already. The text stays in its box, to be read again.
    words_read = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, request: HttpRequest, *, stored: dict[str, str] | None = None, **more: Any) -> None:
        sent = request.method == "POST"
        super().__init__(request.POST.copy() if sent else None, request.FILES if sent else None, **more)
        self._address = client_address(request)
        self.rows = _rows_sent(request) if sent else [Row(*entry) for entry in (stored or {}).items()]
        self.notes: tuple[str, ...] = ()
        self.clues: dict[str, str] = {}
        self.table_error: str | None = None

    def needs_words(self) -> bool:
        return True

    def is_valid(self) -> bool:
        return super().is_valid() and (bool(self.clues) or not self.needs_words())

    def clean(self) -> Any:
        data = self.cleaned_data
        if not self.needs_words() or "words" in self.errors or "file" in self.errors:
            return
        text, action = data["words"].replace("\r\n", "\n"), self.data.get("read")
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
    def rows_shown(self) -> list[Row]:
        """What was left out comes first, where it will be noticed."""
        return sorted(self.rows, key=lambda row: row.ticked)

    def _read(self, sources: list[str | IO[bytes]], rows: list[Row]) -> None:
        if not sources:
            raise Refusal(Code.INVALID, "Type or paste some words, or choose a file.")
        for source in sources:
            found = services.read(source, address=self._address)
            new = [Row(*entry) for entry in found.clues.items()]
            new += [Row(each.entry, each.clue, False, each.reason) for each in found.skipped]
            known = {(row.word, clue) for row in rows for clue in (row.clue, "")}
            rows = rows + [row for row in new if (row.word, row.clue) not in known]
            self.notes += found.notes
        if len(rows) > _MOST_ROWS:
            raise Refusal(Code.INVALID, "The table holds up to {most:,} rows.", most=_MOST_ROWS)
        self.rows = [replace(row, ticked=row.ticked and not row.fault) for row in _with_faults(rows)]

    def _vet(self) -> None:
        self.rows = _with_faults(self.rows)
        ticked = [row for row in self.rows if row.ticked]
        try:
            if faulty := sum(bool(row.fault) for row in ticked):
                problem = Plural(
                    "One row can't be played. Mend it, or untick it.",
                    "{count} rows can't be played. Mend them, or untick them.",
                    count=faulty,
                )
                raise Refusal(Code.INVALID, problem)
            self.clues = services.vet([(row.word, row.clue) for row in ticked], address=self._address).clues
        except Refusal as refusal:
            self.table_error = refusal.message


def _rows_sent(request: HttpRequest) -> list[Row]:
    """`keep` holds the places of the ticked rows."""
    ticked = set(request.POST.getlist("keep"))
    cells = zip(request.POST.getlist("word"), request.POST.getlist("clue"), strict=False)
    rows = [Row(tidy(word), tidy(clue), str(place) in ticked) for place, (word, clue) in enumerate(cells)]
    return [row for row in rows if row.word or row.clue]


def _with_faults(rows: list[Row]) -> list[Row]:
    lexicon, words, checked = current_lexicon(ENGLISH), set[str](), []
    for row in rows:
        checked.append(replace(row, fault=row.fault or fault_of(row.word, row.clue, words, lexicon)))
        if row.ticked and not checked[-1].fault:
            words.add(spelling(row.word))
    return checked
