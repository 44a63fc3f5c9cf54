"""These only read what was typed. The services say whether it will do."""

import calendar
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms

from accounts.moderation import LONGEST_NAME
from clubs.models import LONGEST_CLUB_NAME, Club, new_token
from game.form_fields import LanguageChoiceField
from game.rules.board import LENGTHS

_REGIONS = ("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


@cache
def _place_zones() -> frozenset[str]:
    return frozenset(name for name in available_timezones() if name.startswith(_REGIONS) or name == "UTC")


class _NameAndZone(forms.Form):
    name = forms.CharField(
        label="The club's name",
        widget=forms.TextInput({"maxlength": LONGEST_CLUB_NAME, "autocomplete": "off", "dir": "auto"}),
    )
    tz = forms.ChoiceField(
        label="Time zone", help_text="For parties. Each member's daily follows their own date."
    )

    def __init__(self, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        zones = sorted(_place_zones() | {initial["tz"]})
        self.fields["tz"].choices = [(zone, zone.replace("_", " ")) for zone in zones]  # type: ignore[attr-defined]


class FoundingForm(_NameAndZone):
    key = forms.SlugField(max_length=64, required=False, initial=new_token, widget=forms.HiddenInput)
    own_name = forms.CharField(
        label="Your name in it",
        required=False,
        empty_value=None,
        widget=forms.TextInput({"maxlength": 2 * LONGEST_NAME, "dir": "auto"}),
    )
    language = LanguageChoiceField()
    length = forms.TypedChoiceField(choices=[(each, each) for each in LENGTHS], coerce=int, initial=5)
    season = forms.ChoiceField(choices=Club.Season.choices, initial=Club.Season.WEEK.value)


class SettingsForm(_NameAndZone):
    meeting_day = forms.TypedChoiceField(
        label="Play together every",
        choices=[("", "No fixed day"), *enumerate(calendar.day_name)],
        coerce=int,
        empty_value=None,
        required=False,
    )
    meeting_time = forms.TimeField(
        label="At",
        required=False,
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
        help_text="In the club's time zone. Each member sees it in their own.",
    )
