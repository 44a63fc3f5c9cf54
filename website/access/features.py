"""The routes that each feature takes with it when it is turned off.

A page is named as in its `urls.py`, and a call or a socket by its route. A board's own address belongs to no
feature, since a game stays in its player's history.
"""

from core.features import Feature

ROUTES = {
    Feature.VS: ("api/match", "api/queues", "ws/rooms/<str:code>/aside/"),
    Feature.DUELS: ("duels", "api/duels"),
    Feature.CHALLENGES: (
        *("challenges", "challenge", "delete_challenge"),
        *("api/challenges", "api/challenges/<challenge_id>", "api/challenges/<challenge_id>/play"),
    ),
    Feature.PROFILES: ("player", "profile_visibility", "api/players/<player_id>"),
    Feature.PACKS: (
        *("packs", "pack", "edit_pack", "delete_pack"),
        *("api/packs", "api/packs/read", "api/packs/<pack_id>", "api/packs/<pack_id>/play"),
    ),
    Feature.RATINGS: ("rating_board", "api/ratings", "api/games/<game_id>/ratings"),
}
_FEATURE_OF = {route: feature for feature, routes in ROUTES.items() for route in routes}


def is_turned_off(route: str) -> bool:
    return route in _FEATURE_OF and not _FEATURE_OF[route].is_on
