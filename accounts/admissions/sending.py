"""Mailing admissions. Never through the worker, which could tell only its log of a failure."""

from smtplib import SMTPRecipientsRefused, SMTPResponseException

from allauth.account.adapter import get_adapter
from django.db.models import QuerySet

from accounts import mail
from accounts.admissions.services import LASTS, still_open
from accounts.models import Admission
from core.locales import default_locale, in_locale, offered_or
from core.pacing import paced
from core.text import one_line

# A proxy gives a request 30 seconds or more, and the last message may take `EMAIL_TIMEOUT`.
SECONDS_AT_A_TIME = 8.0
_MOST_FAILURES_IN_A_ROW = 3


def send_waiting(admissions: QuerySet[Admission], origin: str) -> bool:
    """Sends as many as there is time for. False if the mail server seems to be taking none."""
    waiting = still_open(admissions).filter(mail=Admission.Mail.WAITING)
    sent = failures = 0
    for admission in paced(list(waiting.order_by("pk")), SECONDS_AT_A_TIME):
        # Another request may be going through the same list.
        if not waiting.filter(pk=admission.pk).update(mail=Admission.Mail.SENDING):
            continue
        fault = _send(admission, origin)
        outcome = Admission.Mail.FAILED if fault else Admission.Mail.SENT
        Admission.objects.filter(pk=admission.pk).update(mail=outcome, mail_fault=fault)
        sent, failures = (sent, failures + 1) if fault else (sent + 1, 0)
        if failures == _MOST_FAILURES_IN_A_ROW:
            return False
    return bool(sent or not failures)


def _send(admission: Admission, origin: str) -> str:
    """Returns what went wrong, if anything did."""
    context = {
        "current_site": mail.site_at(origin),
        "link": origin + admission.path,
        "days": LASTS.days,
    }
    with in_locale(offered_or(admission.locale, default_locale())):
        message = get_adapter().render_mail("account/email/admission", admission.email, context)
    fault = mail.send_now(message)
    return one_line(_in_words(fault))[:200] if fault else ""


def _in_words(fault: OSError) -> str:
    if isinstance(fault, SMTPRecipientsRefused):
        (code, reply), *_ = fault.recipients.values()
    elif isinstance(fault, SMTPResponseException):
        code, reply = fault.smtp_code, fault.smtp_error  # type: ignore[assignment]
    else:
        return f"The mail server couldn't be used: {fault}"
    said = reply.decode(errors="replace") if isinstance(reply, bytes) else reply
    return f"The mail server said: {code} {said}"
