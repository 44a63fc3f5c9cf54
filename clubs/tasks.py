from celery import shared_task

from clubs import champions
from clubs.claims import waiting
from clubs.homework.services import delete_expired
from clubs.roster import deleting


@shared_task(waiting=staticmethod(champions.clubs_due))  # type: ignore[untyped-decorator]
def settle_seasons() -> None:
    # Every weekly club is due at the same moment, and other jobs must get their turns.
    champions.settle_all(seconds=1.5)


@shared_task  # type: ignore[untyped-decorator]
def clean_up() -> None:
    waiting.clean_up()
    delete_expired()


@shared_task(waiting=staticmethod(deleting.placeless))  # type: ignore[untyped-decorator]
def delete_placeless_pupils() -> None:
    deleting.delete_placeless()
