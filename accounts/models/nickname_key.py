"""The column by which nicknames are kept apart, and found."""

from functools import partial
from typing import Any

from django.db import models
from django.db.models import lookups

from accounts.spelling import nickname_key

# What else may be taken for each other in a key. In this order, since one may make another.
_ALIKE = (
    *zip("1i06бьгзлпшщ", "llobbbr3anww", strict=True),
    *(("ы", "bl"), ("ю", "lo"), ("rn", "m")),
)


def roughly(key: str | models.Value) -> models.Func:
    """The same for all keys whose nicknames could look alike. The letters are literals, for the index."""
    template = "%(expressions)s"
    for old, new in _ALIKE:
        template = f"REPLACE({template}, '{old}', '{new}')"
    return models.Func(key, template=template, output_field=models.TextField())


class NicknameKeyField(models.CharField[str, str]):
    """It follows the nickname when a player is saved. `iexact` and `icontains` take a nickname as typed."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        key = nickname_key(model_instance.username)
        setattr(model_instance, self.attname, key)
        return key


@partial(NicknameKeyField.register_lookup, lookup_name="iexact")
class _Is(lookups.Exact[str]):
    def get_prep_lookup(self) -> str:
        return nickname_key(self.rhs)


@partial(NicknameKeyField.register_lookup, lookup_name="icontains")
class _Holds(lookups.Contains):
    def get_prep_lookup(self) -> str:
        return nickname_key(self.rhs)
