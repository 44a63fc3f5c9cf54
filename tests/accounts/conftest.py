import runpy

import pytest
from allauth.socialaccount.providers import registry
from allauth.socialaccount.providers.google.provider import GoogleProvider
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider

from config.settings import base
from tests.support.openid import OpenIdProvider
from tests.support.site import ROOT


@pytest.fixture
def configure(settings, monkeypatch):
    """Returns the settings of a site with these variables, and gives this process its providers."""

    def read(**env):
        for name, value in env.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(base, "INSTALLED_APPS", [])
        found = runpy.run_path(ROOT / "config/settings/accounts.py")
        settings.SOCIALACCOUNT_PROVIDERS = found["SOCIALACCOUNT_PROVIDERS"]
        for kind in (GoogleProvider, OpenIDConnectProvider):
            monkeypatch.setitem(registry.provider_map, kind.id, kind)
        return found

    return read


@pytest.fixture
def provider(configure):
    with OpenIdProvider() as provider:
        configure(**provider.env)
        yield provider
