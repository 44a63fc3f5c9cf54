"""How `game` sets off work in the apps above it."""

from django.dispatch import Signal

# results: these rows are being stored or completed. Sent inside their transaction.
results_recorded = Signal()

# played, had_guest, pack_id, heirs: this round has ended. Sent in its transaction, after its results.
# `heirs` says, for each player whose place in a party was taken over, who has it now.
round_recorded = Signal()
