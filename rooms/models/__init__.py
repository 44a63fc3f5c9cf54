from rooms.models.rooms import MatchQueue, RoomRow, SeatRow

__all__ = ["MatchQueue", "RoomRow", "SeatRow"]
