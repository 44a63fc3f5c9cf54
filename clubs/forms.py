"""These only read what was typed. The services say whether it will do."""

from typing import Any

from django import forms
from django.utils.dates import WEEKDAYS
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.moderation import LONGEST_NAME
from clubs.models import LONGEST_CLUB_NAME, Club, new_token
from clubs.zone_names import zone_choices
from game.form_fields import LanguageChoiceField
from game.rules.board import LENGTHS


class _NameAndZone(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("The club's name"),
        widget=forms.TextInput({"maxlength": LONGEST_CLUB_NAME, "autocomplete": "off", "dir": "auto"}),
    )
    tz = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        help_text=gettext_lazy("For parties and homework. Each member's daily follows their own date."),
    )

    def __init__(self, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.fields["tz"].choices = zone_choices(initial["tz"])  # type: ignore[attr-defined]


class FoundingForm(_NameAndZone):
    purpose = forms.ChoiceField(
        # Translators: above “Family or friends” and “A class”.
        label=gettext_lazy("Who is it for?"),
        choices=[("group", gettext_lazy("Family or friends")), ("class", gettext_lazy("A class"))],
        initial="group",
        required=False,
    )
    key = forms.SlugField(max_length=64, required=False, initial=new_token, widget=forms.HiddenInput)
    own_name = forms.CharField(
        # Translators: “it” is the club.
        label=gettext_lazy("Your name in it"),
        required=False,
        empty_value=None,
        widget=forms.TextInput({"maxlength": 2 * LONGEST_NAME, "dir": "auto"}),
    )
    language = LanguageChoiceField()
    length = forms.TypedChoiceField(choices=[(each, each) for each in LENGTHS], coerce=int, initial=5)
    season = forms.ChoiceField(choices=Club.Season.choices, initial=Club.Season.WEEK.value)


class SettingsForm(_NameAndZone):
    meeting_day = forms.TypedChoiceField(
        # Translators: above a choice of weekdays, as in “Day to play together”.
        label=gettext_lazy("Play together every"),
        choices=[
            ("", gettext_lazy("No fixed day")),
            *((day, capfirst(name)) for day, name in WEEKDAYS.items()),
        ],
        coerce=int,
        empty_value=None,
        required=False,
    )
    meeting_time = forms.TimeField(
        label=pgettext_lazy("above a time of day", "At"),
        required=False,
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
        help_text=gettext_lazy("In the club's time zone. Each member sees it in their own."),
    )
    link_closed = forms.BooleanField(
        label=gettext_lazy("Close the link"),
        help_text=gettext_lazy("Only cards get in. Those who are members stay."),
        required=False,
    )
    tables_hidden = forms.BooleanField(
        label=gettext_lazy("Hide the tables"),
        help_text=gettext_lazy("Only you see the tables, the champions and everyone's boards."),
        required=False,
    )
