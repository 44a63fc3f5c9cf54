"""How `accounts` sets off work in its features, and in the apps above it."""

from django.dispatch import Signal

# request, player: this browser is about to stop being that player, who isn't merged into the next one.
# The request's session is still theirs.
browser_changes_hands = Signal()

# player: all their browsers have stopped being them, but for the one that is making this request, if any.
# Sent in the transaction, when a guest signs up, a card is replaced, or a guest signs the others out.
browsers_ended = Signal()
