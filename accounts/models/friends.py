from django.db import models

from accounts.models.player import Player


class Block(models.Model):
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="blocks_made")
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_a_pair")]

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"
