from accounts.models.friends import Block
from accounts.models.player import Player
from accounts.models.uptime import Outage, WebProcess

__all__ = ["Block", "Outage", "Player", "WebProcess"]
