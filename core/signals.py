"""How `core` sets off work in the apps above it."""

from django.dispatch import Signal

# process_ids: these web processes died, and their sockets with them.
processes_lost = Signal()

# The tables are up to date, and the site is about to use them.
database_prepared = Signal()
