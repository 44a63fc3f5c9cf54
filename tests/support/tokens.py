"""Calling with a bearer token."""

from tests.conftest import ApiClient
from tests.support.site import PASSWORD


def confirm(client):
    assert client.post("/accounts/reauthenticate/", {"password": PASSWORD}).status_code == 302


def bearing(token):
    """A client with no cookie or CSRF token."""
    return ApiClient(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {token}"})


def program_of(client):
    """A client that calls as the same account, with a new token."""
    confirm(client)
    made = client.call("/api/tokens", name="A test").json()
    program = bearing(made["token"])
    program.player, program.token, program.token_id = client.player, made["token"], made["id"]
    return program
