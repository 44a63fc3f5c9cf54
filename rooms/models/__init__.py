from rooms.models.invitations import InvitationRow
from rooms.models.rooms import MatchQueue, RoomRow, SeatRow

__all__ = ["InvitationRow", "MatchQueue", "RoomRow", "SeatRow"]
