"""Django's sessions, but a subscription follows its session to a new key, as at a sign-in."""

from django.contrib.sessions.backends import db
from django.db import transaction

from accounts.push.models import Subscription


# The class's name is part of the signature on every stored session.
class SessionStore(db.SessionStore):
    def cycle_key(self) -> None:
        if not (old_key := self.session_key):
            super().cycle_key()
            return
        # In one transaction, or the outbox could find the old session gone and end the subscription.
        with transaction.atomic():
            super().cycle_key()
            Subscription.objects.filter(session_key=old_key).update(session_key=self.session_key)
