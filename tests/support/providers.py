"""Going through the provider of `openid.py` with Django's test client."""

LEAVE = "/accounts/oidc/127.0.0.1/login/"
NIMUE = {"sub": "17", "email": "nimue@example.org", "email_verified": True, "name": "Real Name"}


def onward(reply):
    return reply["Refresh"].removeprefix("0; url=")


def go_through(provider, client, claims=NIMUE, **fields):
    return client.get(provider.allow(onward(client.post(LEAVE, fields)), **claims))


def join(provider, client, nickname="Nimue", claims=NIMUE, **fields):
    return client.post(go_through(provider, client, claims, **fields).url, {"username": nickname})
