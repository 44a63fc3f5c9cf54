from typing import Any

from django import forms

from core.refusals import Code, Refusal
from core.sentences import Sentence
from game.packs import services
from game.words.packs.contents import (
    LONGEST_CLUE,
    MOST_BYTES,
    MOST_WORDS,
    PACK_LENGTHS,
    BadName,
    Contents,
    as_text,
)
from game.words.packs.models import LONGEST_NAME, Pack, new_id

_EXAMPLE = "because\nfriend\notter: It floats on its back"


class PackForm(forms.Form):
    """Makes a pack, or edits `pack`. Once it is valid, `contents` has the words."""

    contents: Contents

    key = forms.SlugField(max_length=64, required=False, initial=new_id, widget=forms.HiddenInput)
    # Of the pack, and of the text in the box, when the page was drawn.
    version = forms.CharField(required=False, widget=forms.HiddenInput)
    words_shown = forms.CharField(required=False, widget=forms.HiddenInput)
    # A short digest of each word with its clue, which shows the ones that were left as they were.
    clues_shown = forms.CharField(required=False, widget=forms.HiddenInput)
    name = forms.CharField(widget=forms.TextInput({"autocomplete": "off", "maxlength": LONGEST_NAME}))
    words = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 7, "placeholder": _EXAMPLE, "autocapitalize": "none"}),
        help_text=Sentence(  # type: ignore[arg-type]
            "Up to {words} words of {fewest} to {most} letters, one to a line. "
            "For a clue, add a colon and up to {clue} characters.",
            words=MOST_WORDS,
            fewest=PACK_LENGTHS[0],
            most=PACK_LENGTHS[-1],
            clue=LONGEST_CLUE,
        ),
    )
    file = forms.FileField(
        label="Or upload a file",
        widget=forms.FileInput({"data-most-bytes": MOST_BYTES}),
        required=False,
        help_text=Sentence(  # type: ignore[arg-type]
            "Text, CSV or a spreadsheet, up to {size} KB. Head its columns “word” and “clue”.",
            size=MOST_BYTES // 1024,
        ),
    )
    any_letters = forms.BooleanField(label="Allow guesses that aren't real words", required=False)

    def __init__(self, data: Any, files: Any, *, address: str, pack: Pack | None = None) -> None:
        super().__init__(data, files)
        self.pack, self._address = pack, address
        if pack:
            self.initial = {"name": pack.name, "words": as_text(pack.clues), "any_letters": pack.any_letters}
            self.initial |= {
                "version": services.version_of(pack),
                "words_shown": services.digest(self.initial["words"]),
                "clues_shown": " ".join(map(_short_digest, pack.clues.items())),
            }
            self.fields["file"].label = "Or replace them with a file"

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        try:
            data["name"], self.contents = services.vet(data["name"], self._words(), address=self._address)
            if self.pack and "keep_both" in self.data:
                shown = set(data["clues_shown"].split())
                untouched = {
                    entry[0] for entry in self.contents.clues.items() if _short_digest(entry) in shown
                }
                self.contents = services.with_words_of(self.pack, self.contents, untouched)
        except Refusal as refusal:
            field = "name" if isinstance(refusal, BadName) else "file" if data["file"] else "words"
            self.add_error(field, refusal.message)

    def vetted(self) -> dict[str, Any]:
        return {"clues": self.contents.clues} | {
            name: self.cleaned_data[name] for name in ("name", "any_letters")
        }

    def repeat_key(self) -> str | None:
        """The same for a form that is sent twice, but not if it was changed in between."""
        return services.digest(key, self.vetted()) if (key := self.cleaned_data["key"]) else None

    def rebase_on(self, newer: Pack) -> None:
        """Sent again, it will save over `newer`. A page can't keep a file, so its words go in the box."""
        self.data = data = {name: self.data.get(name) for name in self.fields}
        data["version"] = services.version_of(newer)
        if self.cleaned_data["file"]:
            data["words"] = as_text(self.contents.clues)

    def _words(self) -> Any:
        text, file = self.cleaned_data["words"].replace("\r\n", "\n"), self.cleaned_data["file"]
        as_stored = text == self.initial.get("words")
        if file and text and not as_stored and services.digest(text) != self.cleaned_data["words_shown"]:
            raise Refusal(Code.INVALID, "Give the words in the box or in a file, not both.")
        if not (file or text):
            raise Refusal(Code.INVALID, "Type or paste some words, or choose a file.")
        # Not read again, since a first word such as "term" could be taken for a heading.
        return file or (list(self.pack.clues.items()) if self.pack and as_stored else text)


def _short_digest(entry: tuple[str, str]) -> str:
    return services.digest(entry)[:10]
