from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.friends.serializers import serialize_friends
from accounts.models import Notice, Player
from accounts.notices.serializers import serialize_news
from tests.support.migrating import released_database, upgrade

FROM_A_PLAYER = [
    "challenges you.",
    "played your challenge, and didn't beat you. 6 have played.",
    "found your word on row 2, in 1:05.",
    "beat your game on row 3, in 2:01:05. 12 have played.",
    "sent {odd} words.",
]


@pytest.mark.drill
def test_notices_and_invitations_that_were_stored_in_english(db, tmp_path):
    with released_database(tmp_path) as old:
        host, friend, other = (old("accounts.Player").objects.create(username=name) for name in "ABC")
        room = old("rooms.RoomRow").objects.create(code="K7MQ4", state="{}", closed_at=None)
        old("rooms.SeatRow").objects.create(player=host, room=room)
        # C has left the room since inviting B.
        for sender in (host, other):
            friendship = old("accounts.Friendship").objects.create(player=sender, friend=friend)
            old("rooms.InvitationRow").objects.create(room=room, friendship=friendship)
        old("clubs.Club").objects.create(id="1", length=5, party=room, next_to_settle="2026-03-08")

        def store(key, text, label="Open", **fields):
            old("accounts.Notice").objects.create(
                player=friend,
                key=key,
                text=text,
                label=label,
                expires_at=timezone.now() + timedelta(1),
                **fields,
            )

        for text in FROM_A_PLAYER:
            store(text, text, "See", sender=host)
        store("club-owner:1", "You are now the owner of “{sender}”.")
        store("club-party:1", "“Us” has a party open.")
        store("club-party:2", "“Closed” has a party open.")
        upgrade()

        assert Player.objects.get(nickname_key__iexact=host.username.swapcase()).pk == host.pk
        Player.objects.filter(pk=host.pk).update(username="Merlin")
        assert [(news["text"], news["label"]) for news in reversed(serialize_news(friend.pk))] == [
            *((f"Merlin {text}", "See") for text in FROM_A_PLAYER),
            ("You are now the owner of “{sender}”.", "Open"),
            ("“Us” has a party open.", "Open"),
        ]
        news = {
            "text": "{sender} beat your game on row {row}, in {time}.",
            "values": {"row": 3, "time": "2:01:05"},
        }
        parts = Notice.objects.get(key=FROM_A_PLAYER[3]).sentence["values"]
        assert (parts["first"], parts["rest"]["plural"]) == (news, "{count} have played.")
        assert Notice.objects.get(key="club-party:1").room_code == "K7MQ4"
        (invitation,) = serialize_friends(friend.pk)["invitations"]
        assert (invitation["code"], invitation["nickname"]) == ("K7MQ4", "Merlin")
        assert serialize_friends(host.pk)["invited"] == [{"code": "K7MQ4", "id": friend.pk}]
