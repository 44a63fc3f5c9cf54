"""The parts of the site that an operator can turn off, with WIZORDLE_OFF."""

from enum import StrEnum

from django.conf import settings

from core.refusals import Code, Refusal


class Feature(StrEnum):
    VS = "vs"
    DUELS = "duels"
    CHALLENGES = "challenges"
    PROFILES = "profiles"
    # Those that players make. The site's own stay.
    PACKS = "packs"

    @property
    def is_on(self) -> bool:
        return self not in settings.FEATURES_OFF

    def check_is_on(self) -> None:
        if not self.is_on:
            raise Refusal(Code.NOT_FOUND, "There is nothing here.")
