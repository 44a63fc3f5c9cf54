"""The parts of the site that an operator can turn off, with WIZORDLE_OFF."""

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


# Each one's pages, calls and sockets, by their URL names. A board's own address belongs to none, since
# a finished game stays in its player's history.
ROUTES = {
    Feature.VS: ("api:find_match", "api:match_outlook", "api:queues", "aside_socket"),
    Feature.DUELS: ("duels", "api:start_duel", "api:read_duels"),
    Feature.CHALLENGES: (
        *("challenges", "challenge", "delete_challenge"),
        *("api:make_challenge", "api:read_challenge", "api:play_challenge"),
    ),
    Feature.PROFILES: ("player", "profile_visibility", "api:read_profile"),
    Feature.PACKS: (
        *("packs", "pack", "edit_pack", "delete_pack"),
        *("api:make_pack", "api:read_list", "api:read_pack", "api:play_pack"),
    ),
    Feature.RATINGS: ("rating_board", "api:rating_board", "api:rating_changes"),
}
_FEATURE_OF = {name: feature for feature, names in ROUTES.items() for name in names}


def is_turned_off(route_name: str) -> bool:
    return route_name in _FEATURE_OF and not _FEATURE_OF[route_name].is_on
