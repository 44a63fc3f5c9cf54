"""Who may use which routes on a private site. An account may use all, and nobody else one that isn't here.

A page is named as in its `urls.py`, with “GET” if its form isn't included. A call is its method and its
route, and a socket is “WS” and its route. Each view still checks whose a thing is, as on an open site.
"""

from website.access import visits
from website.access.visits import Rule

ROUTES: dict[Rule, tuple[str, ...]] = {
    visits.anyone: (
        # The admin has a sign-in of its own, and the metrics a token.
        *("admin", "healthz", "metrics", "static_file", "manifest", "service_worker", "offline"),
        *("help", "privacy", "terms", "set_locale"),
        *("account_login", "account_signup", "account_inactive", "mfa_login_webauthn"),
        *("check_your_email", "account_confirm_email"),
        *("account_reset_password", "account_reset_password_done"),
        *("account_reset_password_from_key", "account_reset_password_from_key_done"),
        *("google_login", "google_callback", "openid_connect_login", "openid_connect_callback"),
        *("socialaccount_signup", "socialaccount_login_cancelled"),
        *("enter_code", "personal_code", "personal_link", "admission", "not_you", "POST api/guest/resume"),
        # The terminal asks this before it sends a token.
        "GET api/languages",
        # A browser whose player has gone learns so, and ends its subscription.
        *("GET api/push", "POST api/push/unsubscribe"),
    ),
    visits.any_player: (
        *("GET profile", "download_data", "delete_player", "GET api/me"),
        *("settings", "GET api/settings", "POST api/settings", "POST api/push/renew"),
        *("GET api/rooms/current", "POST api/reports"),
        *(
            "POST api/flags",
            "GET api/blocks",
            "POST api/blocks",
            "POST api/blocks/<block_id>/remove",
            "unblock",
        ),
    ),
    visits.at_a_party: (
        *("room", "POST api/rooms/<code>/join", "POST api/rooms/<code>/leave", "WS ws/rooms/<str:code>/"),
        "GET api/rooms/<code>/claims",
        *("POST api/rooms/<code>/claims/<claim>/approve", "POST api/rooms/<code>/claims/<claim>/refuse"),
    ),
    visits.seated_at_a_party: ("screen", "WS ws/rooms/<str:code>/screen/"),
    visits.with_own_party_board: ("review", "GET api/games/<game_id>/counted"),
    visits.with_an_events_link: ("GET event",),
    visits.who_played_the_event: ("GET api/events/<event_id>",),
    visits.pupil: (
        *("dashboard", "game", "archive", "daily", "stats", "history", "helper", "review"),
        *("POST api/games", "GET api/games/current", "GET api/games/<game_id>"),
        *("POST api/games/<game_id>/guesses", "POST api/games/<game_id>/leave"),
        *("GET api/games/<game_id>/counted", "GET api/games/<game_id>/everyone"),
        *("GET api/games/<game_id>/friends", "POST api/games/<game_id>/retry"),
        *("GET api/daily", "POST api/daily", "GET api/stats", "GET api/words"),
        *("GET api/coach", "POST api/helper"),
        *("WS ws/friends/", "GET api/notices", "POST api/notices/<notice_id>/dismiss"),
        *("POST api/push/subscribe", "POST api/push/settings"),
        *("GET clubs", "clubs_after_daily", "GET api/clubs", "GET api/homework/<homework_id>"),
        *("POST api/homework/<homework_id>/play", "POST api/homework/<homework_id>/practise"),
    ),
    visits.pupil_of_the_class: (
        *("club", "GET club_link", "GET club_members", "club_calendar", "club_party"),
        *("GET club_homework", "homework"),
        *("GET api/clubs/<club_id>", "GET api/clubs/<club_id>/homework", "POST api/clubs/<club_id>/party"),
    ),
}
