from accounts.models.friends import Block, FriendLink, FriendRequest, Friendship, FriendsStamp, Presence
from accounts.models.player import Player
from accounts.models.uptime import Outage, WebProcess

__all__ = [
    "Block",
    "FriendLink",
    "FriendRequest",
    "FriendsStamp",
    "Friendship",
    "Outage",
    "Player",
    "Presence",
    "WebProcess",
]
