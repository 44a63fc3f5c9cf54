from random import Random

from benchmarks.duels import boards, roles, site


def test_duels_settle_a_small_sites_ratings_sooner_than_its_queue_does():
    crowd = site.gather(seed=0, hours=(8, 22))
    duels = site.measure(crowd, site.duels(crowd, Random(0)))
    live = site.measure(crowd, site.live_rounds(crowd, Random(0), patience=site.VISIT_SECONDS))
    assert duels["half settled"] <= duels["half listed"] < 15 < live["half listed"]
    assert duels["day 90"] > 0.8


def test_the_rules_favour_neither_the_pace_setter_nor_the_chaser():
    assert 49 < roles.chasers_score(0, boards.ignores, boards.ignores, duels=20_000) < 51
