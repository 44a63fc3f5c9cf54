"""How `accounts` sets off work in its features, and in the apps above it."""

from django.dispatch import Signal

# request, player: this browser is about to stop being that player, who isn't merged into the next one.
# The request's session is still theirs.
browser_changes_hands = Signal()
