"""The parts of the site that an operator can turn off, with WIZORDLE_OFF.

Their routes are in `website/access/features.py`. Templates ask `on.vs`, and scripts `isOn("vs")`.
"""

from enum import StrEnum

from django.conf import settings

from core.refusals import Code, Refusal


class Feature(StrEnum):
    VS = "vs"
    DUELS = "duels"
    CHALLENGES = "challenges"
    PROFILES = "profiles"
    # Parties and homework can still be on the site's own: see `PackQuerySet.on_the_site`.
    PACKS = "packs"
    # It has no switch of its own, and is on while anything is rated.
    RATINGS = "ratings"

    @property
    def is_on(self) -> bool:
        if self is Feature.RATINGS:
            return Feature.VS.is_on or Feature.DUELS.is_on
        return self not in settings.FEATURES_OFF

    def check_is_on(self) -> None:
        if not self.is_on:
            raise Refusal(Code.NOT_FOUND, "There is nothing here.")
