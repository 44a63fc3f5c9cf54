from typing import Any

from accounts.friends import serializers
from accounts.models import FriendLink, Player
from accounts.notices.services import announce
from accounts.player_data import PlayerData


class Friends(PlayerData):
    """Only accounts have friends, so there is nothing to merge."""

    relations = (
        "accounts.FriendLink.player",
        "accounts.FriendRequest.recipient",
        "accounts.FriendRequest.sender",
        "accounts.Friendship.friend",
        "accounts.Friendship.player",
        "accounts.FriendsStamp.player",
    )

    def changed(self, player: Player) -> None:
        if not player.is_guest:
            listed = serializers.lists(player.pk)
            announce(one["id"] for one in listed["friends"] + listed["incoming"] + listed["outgoing"])

    def depart(self, player: Player, account: Player | None) -> None:
        self.changed(player)

    def export(self, player: Player) -> dict[str, Any]:
        listed, link = serializers.lists(player.pk), FriendLink.objects.filter(player=player).first()
        people = {
            "friends": listed["friends"],
            "friend_requests_received": listed["incoming"],
            "friend_requests_sent": listed["outgoing"],
        }
        return {title: [one["nickname"] for one in some] for title, some in people.items()} | {
            "invitations_received": serializers.notices(player.pk)["invitations"],
            "invitations_sent": listed["invited"],
            "friend_link_token": link and link.token,
        }
