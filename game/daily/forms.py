"""A fortnight of dailies, as curators edit it."""

from datetime import date
from typing import NamedTuple

from django import forms

from game.daily import scheduling
from game.daily.scheduling import Change, Slot
from game.languages import Language
from game.words.models import DailyWord

DAYS = 14


class Cell(NamedTuple):
    daily: DailyWord
    field: forms.BoundField
    # Holds the word that the page showed, so that saving changes only what the curator touched.
    seen: forms.BoundField
    has_left_normal: bool
    unsaved: bool


def _name(slot: Slot) -> str:
    return f"{slot.date}-{slot.length}"


class CalendarForm(forms.Form):
    def __init__(self, language: Language, first: date, data: dict[str, str] | None = None) -> None:
        super().__init__(data)
        self._language = language
        self._dailies = scheduling.calendar(language, first, DAYS)
        self._typed = data or {}
        for slot, daily in self._dailies.items():
            attributes = {
                "aria-label": f"{slot.date:%A} {slot.date.day} {slot.date:%B}, {slot.length} letters",
                "autocapitalize": "none",
                "autocomplete": "off",
                "lang": language.code,
                "spellcheck": "false",
            }
            self.fields[_name(slot)] = forms.CharField(
                required=False, initial=daily.word, widget=forms.TextInput(attributes)
            )
            self.fields[f"seen-{_name(slot)}"] = forms.CharField(
                required=False, initial=daily.word, widget=forms.HiddenInput
            )
        self.changes = {slot: change for slot in self._dailies if (change := self._change(slot))}
        # Cells that the curator didn't touch follow what others have stored since.
        for slot, daily in self._dailies.items():
            if slot not in self.changes:
                self._typed[_name(slot)] = self._typed[f"seen-{_name(slot)}"] = daily.word

    def save(self) -> bool:
        if not self.is_valid():
            return False
        refusals = scheduling.schedule(self._language, self.changes)
        for slot, message in refusals.items():
            self.add_error(_name(slot), message)
            self._typed[f"seen-{_name(slot)}"] = self._dailies[slot].word
        return not refusals

    def fill(self) -> int:
        """Put a draw in each cell that has no usable word, and count them."""
        words = {slot: self._language.fold(self._typed[_name(slot)]) for slot in self._dailies}
        gaps = [
            slot
            for slot, daily in self._dailies.items()
            if not daily.published
            and (not words[slot] or (slot not in self.changes and scheduling.has_left_normal(daily)))
        ]
        drawn = scheduling.draws(self._language, gaps, set(words.values()))
        self._typed.update({_name(slot): word for slot, word in drawn.items()})
        return len(drawn)

    def days(self) -> dict[date, list[Cell]]:
        days: dict[date, list[Cell]] = {}
        for slot, daily in self._dailies.items():
            field, seen = self[_name(slot)], self[f"seen-{_name(slot)}"]
            unsaved = self._language.fold(field.value()) != daily.word
            cell = Cell(daily, field, seen, not unsaved and scheduling.has_left_normal(daily), unsaved)
            days.setdefault(slot.date, []).append(cell)
        return days

    def _change(self, slot: Slot) -> Change | None:
        typed = (self._typed.get(prefix + _name(slot), "") for prefix in ("seen-", ""))
        old, new = map(self._language.fold, typed)
        return Change(old, new) if old != new else None
