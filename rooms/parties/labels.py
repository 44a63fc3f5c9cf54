"""What a reader calls the codes that a party stores."""

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from rooms.rules.state import PartyFormat, WhyOut

FORMATS = {
    PartyFormat.POINTS: pgettext_lazy("a party's format", "Points"),
    PartyFormat.TEAMS: pgettext_lazy("a party's format", "Teams"),
    PartyFormat.KNOCKOUT: pgettext_lazy("a party's format", "Knockout"),
}

WHY_OUT: dict[str, StrOrPromise] = {
    WhyOut.SLOWER: pgettext_lazy("why a player is out of a knockout", "slower"),
    WhyOut.UNSOLVED: pgettext_lazy("why a player is out of a knockout", "unsolved"),
    WhyOut.AWAY: pgettext_lazy("why a player is out of a knockout", "away"),
    # Translators: they left the party.
    WhyOut.LEFT: pgettext_lazy("why a player is out of a knockout", "left"),
    # Translators: they joined after it began.
    WhyOut.LATE: pgettext_lazy("why a player is out of a knockout", "late"),
}
