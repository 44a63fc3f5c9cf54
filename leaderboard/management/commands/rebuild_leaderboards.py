from typing import Any

from django.core.management.base import BaseCommand

from leaderboard import rollup
from leaderboard.models import Standing


class Command(BaseCommand):
    help = "Count every leaderboard again from the results. Safe while the site is running."

    def handle(self, *args: Any, **options: Any) -> None:
        rollup.rebuild()
        self.stdout.write(f"Rebuilt the leaderboards. Standings: {Standing.objects.count():,}.")
