import secrets

from django.db import models

from accounts.models.player import Player
from core.models import WebProcess


def new_token() -> str:
    # No - or _, which a chat app may leave out of the link when they come last.
    return secrets.token_hex(16)


class Friendship(models.Model):
    """One direction of a friendship. The two rows are made and removed together."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    friend = models.ForeignKey(Player, models.CASCADE, related_name="+")
    since = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "friend"], name="one_friendship_a_pair")]

    def __str__(self) -> str:
        return f"{self.player} is friends with {self.friend}"


class FriendRequest(models.Model):
    """A blocked player's request is stored like any other, and never shown to its recipient."""

    sender = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    recipient = models.ForeignKey(Player, models.CASCADE, related_name="+")
    sent_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sender", "recipient"], name="one_request_a_pair")]

    def __str__(self) -> str:
        return f"{self.sender} asks {self.recipient}"


class BlockQuerySet(models.QuerySet["Block"]):
    def named(self) -> "BlockQuerySet":
        """Those whose blocker knows whom they have blocked. Nothing may tell them of the others."""
        return self.filter(party="")


class Block(models.Model):
    """A pair has another row for each party, so that no list shows two names to be one player's."""

    blocker = models.ForeignKey(Player, models.CASCADE, related_name="blocks_made")
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    party = models.CharField(
        max_length=5, blank=True, help_text="Its code, if the blocker knows only a name there"
    )
    name = models.TextField(blank=True, help_text="In the party or club where they met")
    batch = models.CharField(
        max_length=32, blank=True, help_text="Shared by the holders of one place in a club"
    )

    objects = BlockQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked", "party"], name="one_block_a_name")
        ]

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"

    @classmethod
    def kept_from(cls, player: Player) -> set[int]:
        """The ids of those whom the player blocks, and of those who block them."""
        blocks = cls.objects.filter(models.Q(blocker=player) | models.Q(blocked=player))
        return {one for pair in blocks.values_list("blocker", "blocked") for one in pair} - {player.pk}


class FriendLink(models.Model):
    """Whoever holds the token may become the player's friend without waiting for an answer."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=new_token)

    def __str__(self) -> str:
        return f"{self.player}'s friend link"


# The next two models have no foreign key constraint on the player. Their rows are written in batches,
# and a player who is deleted at that moment must not fail the batch.


class FriendsStamp(models.Model):
    """Changes whenever the player's lists do, so that one query tells a process whose to read again."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="+", db_constraint=False
    )
    token = models.CharField(max_length=32, default=new_token)

    def __str__(self) -> str:
        return self.token


class Presence(models.Model):
    """The player has sockets open on this web process. The row counts only while that process lives."""

    process = models.ForeignKey(WebProcess, models.CASCADE, db_index=False, db_constraint=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_constraint=False)
    sockets = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["process", "player"], name="one_presence_a_process")]

    def __str__(self) -> str:
        return f"{self.player_id} on {self.process_id}"
