from collections import Counter

from accounts.models import Player
from accounts.player_data import features


def test_one_feature_answers_for_each_relation_to_a_player():
    """If this fails for a new field, decide how its rows merge, export and are forgotten, and list it."""
    relations = [
        f"{each.related_model._meta.label}.{each.field.name}"
        for each in Player._meta.get_fields(include_hidden=True)
        if each.auto_created and not each.concrete and not each.many_to_many
    ]
    assert Counter(name for feature in features() for name in feature.relations) == Counter(relations)
    assert all(set(feature.keeps_guest) <= set(feature.relations) for feature in features())
