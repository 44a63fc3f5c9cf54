from typing import Any

from django.core.management.base import BaseCommand

from clubs import champions


class Command(BaseCommand):
    help = "Settle every season that is due. The tables need no rebuilding: they are counted when read."

    def handle(self, *args: Any, **options: Any) -> None:
        champions.settle_all()
        self.stdout.write("Settled every season that was due.")
