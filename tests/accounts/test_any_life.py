"""Guests, pupils and accounts play, duel, hold events, change browsers and claim places, with faults.

The test keeps its own books. After every step the site must agree with them. LIFE_SEEDS=100 runs that many.
"""

import os
from datetime import date
from random import Random

import pytest

from clubs.homework import services as homework_services
from game.models import DailyCalendar
from tests.support.life import belonging, identities, playing
from tests.support.life.audit import Audit
from tests.support.life.duelling import Duelling
from tests.support.life.hosting import Hosting
from tests.support.life.world import World

DAYS, STEPS_A_DAY = 2, 85
# Each of these seeds meets all of `_MET`. After a change to the acts, choose some that still do.
_SEEDS = (0, 14, 19)
_MET = (
    *("fault", "sign up", "sign in", "merge", "clash", "resume", "tap", "not you", "new card"),
    *("approve", "undo", "homework", "remove a pupil", "chase", "reminder", "play an event"),
)

# How often each act is chosen.
_FOR_ANY_BROWSER = {identities.resume: 3, identities.tap_link: 3, identities.try_dead_code: 1}
_FOR_ANY_PLAYER = {
    playing.play_alone: 2,
    playing.play_daily: 8,
    playing.play_challenge: 1,
    playing.play_homework: 14,
    playing.go_back: 2,
    playing.take_seat: 1,
    belonging.join: 7,
    belonging.claim: 10,
    belonging.leave: 1,
    identities.get_link: 0.5,
    identities.not_you: 0.5,
    identities.put_away: 1,
    identities.suspend: 1,
    identities.delete: 0.7,
}
_ELSEWHERE = {
    belonging.answer_claim: 5,
    belonging.undo_claim: 4,
    belonging.add_pupil: 4,
    belonging.replace_card: 4,
    belonging.remove: 3,
    belonging.set_homework: 1,
    identities.lose_a_tap: 3,
}


def acts_for(person):
    if person is None:
        return _FOR_ANY_BROWSER | {identities.arrive: 20, identities.sign_in: 2}
    if person.suspended:
        return {identities.lift: 1}
    if person.awaits_email:
        own = {identities.confirm_email: 8, identities.sign_in: 2}
    elif person.nickname:
        own = {identities.sign_out: 16}
    elif person.pupil:
        own = {identities.not_you: 10, identities.sign_up: 1, identities.sign_in: 3, belonging.claim: 1}
        own |= {belonging.join: 1}
    else:
        own = {identities.get_link: 5, identities.sign_up: 2, identities.sign_in: 3}
        if person.met:
            own |= {
                identities.sign_up: 4,
                identities.sign_in: 10,
                identities.resume: 10,
                identities.tap_link: 7,
            }
    return _FOR_ANY_BROWSER | _FOR_ANY_PLAYER | own


def step(world):
    while True:
        browser, person = world.rng.choice(list(world.seats.items()))
        acts, where = (_ELSEWHERE, ()) if world.rng.random() < 0.2 else (acts_for(person), (browser, person))
        # Rare acts are hurried, so that a short run has them all.
        [act] = world.rng.choices(
            list(acts), [acts[each] * (3 if world.done[each] < 2 else 1) for each in acts]
        )
        if act(world, *where) is not False:
            world.done[act] += 1
            # The story of a run that fails.
            print(act.__name__, where and person and person.id)
            break
    for club in world.books.clubs:
        club.review()


@pytest.mark.parametrize("seed", range(int(os.environ.get("LIFE_SEEDS", 0))) or _SEEDS)
def test_no_board_is_lost_doubled_or_given_to_another_and_a_retry_completes(
    seed, transactional_db, words, new_account, time_machine, settings, monkeypatch, request
):
    settings.RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS = False
    if sends_mail := seed % 3 == 2:
        request.getfixturevalue("with_mail")
    DailyCalendar.objects.update_or_create(pk=1, defaults={"first_day": date(2026, 1, 1)})
    time_machine.move_to("2026-03-02T09:00Z", tick=False)
    world = World(seed, new_account("Merlin"), time_machine, sends_mail=sends_mail)
    monkeypatch.setattr(homework_services, "SystemRandom", lambda: Random(len(world.books.boards)))
    audit, duelling, hosting = Audit(world), Duelling(world, seed), Hosting(world, seed)
    for number in range(1, DAYS * STEPS_A_DAY + 1):
        step(world)
        duelling.step()
        hosting.step()
        audit(all_calls=number % 10 == 0)
        if number % STEPS_A_DAY == 0:
            world.next_day()
    identities.open_drawer(world)
    assert seed not in _SEEDS or not [each for each in _MET if not world.done[each]]
