"""How duels reach the ratings. Each is sent with `duel`, in the transaction that changes it."""

from django.dispatch import Signal

# The pace-setter's board has ended, and waits for a rival.
duel_waiting = Signal()

# Both results are stored, with their places.
duel_decided = Signal()
