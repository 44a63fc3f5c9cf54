"""A browser that tries again, and a database that fails at a chosen query."""

from contextlib import contextmanager
from copy import deepcopy
from itertools import count
from types import SimpleNamespace

from django.db import OperationalError, connection
from django.test import Client

from accounts.models import Player
from tests.support.site import PASSWORD


@contextmanager
def at_query(number, act):
    """Calls `act` before that query. Afterwards, `reached` says whether there were so many.

    `made` counts the queries, and `free` lists those that were made outside any transaction.
    """
    seen, state = count(), SimpleNamespace(reached=False, made=0, free=[])

    def watch(execute, sql, *rest):
        # Undoing a savepoint is Django's answer to a fault, and not a query of the site's.
        if not sql.startswith(("ROLLBACK", "RELEASE")):
            this = next(seen)
            state.made += 1
            state.free += [] if connection.in_atomic_block else [this]
            if this == number:
                state.reached = True
                act()
        return execute(sql, *rest)

    with connection.execute_wrapper(watch):
        yield state


def restart():
    raise OperationalError("the database system is shutting down")


class Browser(Client):
    """It checks CSRF tokens. Each method returns a request, which may be sent more than once."""

    def __init__(self):
        super().__init__(enforce_csrf_checks=True)
        self.get("/")

    def another_tab(self):
        tab = Browser()
        tab.cookies = deepcopy(self.cookies)
        return tab

    def api(self, path, **body):
        token = {"X-CSRFToken": self.cookies["csrftoken"].value}
        return lambda: self.post(path, body, content_type="application/json", headers=token)

    def call(self, path, **body):
        return self.api(path, **body)()

    def form(self, path, **fields):
        fields["csrfmiddlewaretoken"] = self.cookies["csrftoken"].value
        return lambda: self.post(path, fields)

    def sign_up(self, nickname, **fields):
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        return self.form("/accounts/signup/", username=nickname, **passwords, **fields)

    def sign_in(self, nickname):
        return self.form("/accounts/login/", login=nickname, password=PASSWORD)

    def delete_player(self):
        return self.form("/profile/delete/", password=PASSWORD, sure="on")

    @property
    def player(self):
        return Player.objects.filter(pk=self.get("/api/me").json().get("id")).first()
