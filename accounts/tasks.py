import logging
import time
from datetime import timedelta
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from celery import Task, shared_task
from celery.exceptions import Reject
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core import mail
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.admissions import services as admissions
from accounts.models import Flag, Notice, Player
from accounts.player_data import features
from accounts.push import courier, outbox
from accounts.push import services as subscriptions
from accounts.services import delete_player
from core.faults import note_fault
from core.models import Outage
from core.pacing import delete_gradually, paced

logger = logging.getLogger(__name__)

IDLE_GUESTS_KEPT = timedelta(days=30)
BUSY_GUESTS_KEPT = timedelta(days=365)
OUTAGES_KEPT = timedelta(days=30)
# The pauses between attempts at one message: about an hour in all.
MAIL_RETRY_SECONDS = (2, 10, 30, 60, 120, 300, 600, 900, 1500)


@shared_task  # type: ignore[untyped-decorator]
def clean_up() -> None:
    now = timezone.now()
    delete_gradually(Session.objects.filter(expire_date__lt=now))
    subscriptions.clean_up()
    admissions.clean_up()
    delete_gradually(Notice.objects.filter(expires_at__lt=now))
    delete_gradually(Flag.objects.expired())
    Outage.objects.filter(end__lt=now - OUTAGES_KEPT).delete()
    # A pupil stays for as long as their class has them, so that no card stops working unseen.
    idle = Player.objects.filter(is_guest=True, pupil_of="", date_joined__lt=now - IDLE_GUESTS_KEPT)
    for feature in features():
        for relation, date_field in feature.keeps_guest.items():
            app, model, field = relation.split(".")
            rows = apps.get_model(app, model).objects.filter(**{field: OuterRef("pk")})
            recent = {f"{date_field}__gt": now - BUSY_GUESTS_KEPT} if date_field else {}
            idle = idle.exclude(Exists(rows.filter(**recent)))
    for guest_id in paced(list(idle.values_list("pk", flat=True))):
        # They may have begun a game since the list was read.
        if guest := idle.filter(pk=guest_id).first():
            delete_player(guest)


@shared_task(waiting=staticmethod(outbox.due))  # type: ignore[untyped-decorator]
def send_pushes() -> None:
    courier.wake()


# A worker that dies in mid-send leaves the message for the next. The first option covers the death of the
# whole worker, and the second that of the child process alone.
@shared_task(acks_late=True, reject_on_worker_lost=True, bind=True, max_retries=None)  # type: ignore[untyped-decorator]
def send_mail(task: Task, subject: str, body: str, to: list[str]) -> None:
    try:
        mail.send_mail(subject, body, None, to)
    except OSError as fault:
        if _is_final(fault) or task.request.retries >= len(MAIL_RETRY_SECONDS):
            logger.error("Gave up on the mail to %s: %s", ", ".join(to), fault)
            return
        note_fault("mail", fault)
        try:
            task.retry(countdown=MAIL_RETRY_SECONDS[task.request.retries], argsrepr="(a message)")
        except Reject as refusal:
            # Redis didn't take the next attempt, and Celery would drop the message. Put this one back.
            note_fault("redis", refusal.reason)
            time.sleep(MAIL_RETRY_SECONDS[0])
            raise Reject(refusal.reason, requeue=True) from refusal


def _is_final(fault: OSError) -> bool:
    """In SMTP, a code from 500 up means that trying again won't help."""
    if isinstance(fault, SMTPRecipientsRefused):
        return all(code >= 500 for code, _ in fault.recipients.values())
    return isinstance(fault, SMTPResponseException) and fault.smtp_code >= 500
