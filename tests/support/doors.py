"""Signing up and in with Django's test client."""

from tests.support.site import PASSWORD


def sign_up(client, nickname, path="/accounts/signup/", **fields):
    return client.post(path, {"username": nickname, "password1": PASSWORD, "password2": PASSWORD, **fields})


def sign_in(client, login, password=PASSWORD, path="/accounts/login/"):
    return client.post(path, {"login": login, "password": password})
