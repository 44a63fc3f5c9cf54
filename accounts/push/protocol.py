"""Web Push on the wire: where the site may post (RFC 8030), and its signature (RFC 8292).

The libraries are imported where they are used, so a process that sends nothing never loads them.
"""

import re
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache
from urllib.parse import urlsplit

from django.conf import settings

from accounts.push.models import PushKey, Subscription

# Nothing that two parsers could read differently: no backslash, space, fragment or character beyond ASCII.
_PATH = r"/[A-Za-z0-9._~%!$&'()*+,;=:@/?-]+"
# Apple asks for a new signature at most once an hour, and no service takes one that lasts over a day.
_SIGNATURE_SECONDS = 6 * 3600


def service_of(endpoint: str) -> str | None:
    """An endpoint comes from a player, so any but a known service's could aim the site at its own network."""
    for service, origin in settings.PUSH_SERVICES.items():
        if re.fullmatch(f"(?:{origin}){_PATH}", endpoint):
            return str(service)
    return None


def keys_are_sound(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    if not (
        re.fullmatch(r"[\w-]{87}=?", p256dh, re.ASCII) and re.fullmatch(r"[\w-]{22}(==)?", auth, re.ASCII)
    ):
        return False
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(f"{p256dh}="))
    except ValueError:
        return False
    return True


def site_keys() -> PushKey:
    """Made by whichever process first needs them."""
    return (
        PushKey.objects.filter(pk=1).first() or PushKey.objects.get_or_create(pk=1, defaults=_new_keys())[0]
    )


def encrypted(subscription: Subscription, message: bytes) -> bytes:
    from pywebpush import WebPusher

    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    return bytes(WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(message)["body"])


def authorization(subscription: Subscription, private_key: str) -> str:
    address = urlsplit(subscription.endpoint)
    # Apple refuses a push that names no contact.
    host = settings.SITE_ADDRESS.hostname or subscription.site_host
    contact = f"mailto:{settings.SUPPORT_EMAIL}" if settings.SUPPORT_EMAIL else f"https://{host}"
    expires = (int(time.time()) // _SIGNATURE_SECONDS + 2) * _SIGNATURE_SECONDS
    return _signed(private_key, f"{address.scheme}://{address.netloc}", contact, expires)


@lru_cache(maxsize=256)
def _signed(private_key: str, audience: str, contact: str, expires: int) -> str:
    from pywebpush import Vapid

    signer = Vapid.from_raw(private_key.encode())
    # It would refuse a contact such as https://127.0.0.1, which is for the service to judge.
    signer.conf = {"no-strict": True}
    return str(signer.sign({"aud": audience, "sub": contact, "exp": expires})["Authorization"])


def _new_keys() -> dict[str, str]:
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    raw = {
        "private": key.private_numbers().private_value.to_bytes(32),
        "public": key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint),
    }
    return {name: urlsafe_b64encode(value).decode().rstrip("=") for name, value in raw.items()}
