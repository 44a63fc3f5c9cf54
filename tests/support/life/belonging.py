"""What members and the owner do in the clubs. An act returns False if it can't be done just now."""

from clubs.claims.services import MOST_FOR_A_PLACE
from clubs.models import Claim
from clubs.tasks import delete_placeless_pupils
from tests.support.life.books import Person


def join(world, browser, person):
    if not (clubs := [club for club in world.books.clubs if not club.place_of(person)]):
        return False
    club, name = world.rng.choice(clubs), _new_name(world)
    request = browser.api("/api/clubs/join", invite=club.invite, name=name)
    world.send("join", browser, request, 403 if person.pupil else 200)
    if not person.pupil:
        club.admit(person, name)
    return None


def leave(world, browser, person):
    if not (clubs := [club for club in world.books.clubs if club.place_of(person)]):
        return False
    club = world.rng.choice(clubs)
    request = browser.api(f"/api/clubs/{club.id}/leave")
    if person.pupil:
        world.send("leave, refused", browser, request, 403)
    else:
        world.send("leave", browser, request, again=404)
        club.leave(person)
    return None


def claim(world, browser, person):
    places = [
        (club, place)
        for club, place in _places(world)
        if person not in place.people and list(club.claims.values()).count(place) < MOST_FOR_A_PLACE
    ]
    if not places:
        return False
    # Mostly one that someone is using, so that two browsers play in it.
    weights = [1 + 4 * any(each in world.seats.values() for each in place.people) for _, place in places]
    [(club, place)] = world.rng.choices(places, weights)
    request = browser.api("/api/clubs/join", invite=club.invite, name=place.name, claim=True)
    if person.pupil or not place.can_be_claimed:
        world.send("claim, refused", browser, request, 403)
        return None
    assert world.send("claim", browser, request).json() == {"id": club.id, "waiting": True}
    club.claims[person] = place
    if world.rng.random() < 0.6:
        _answer(world, club, person)
    return None


def answer_claim(world):
    if not (claims := [(club, person) for club in world.books.clubs for person in club.claims]):
        return False
    return _answer(world, *world.rng.choice(claims))


def undo_claim(world):
    later = [(club, each) for club, place in _places(world) for each in place.people[1:] if not each.pupil]
    if not later:
        return False
    club, person = world.rng.choice(later)
    world.send("undo", world.owner, world.owner.form(f"/clubs/{club.id}/members/{person.id}/undo/"), 302)
    club.undo(person)
    return None


def add_pupil(world):
    if sum(each.pupil for each in world.books.people) >= 3:
        return False
    name = _new_name(world)
    request = world.owner.api(f"/api/clubs/{world.school.id}/members", names=[name], key=world.key())
    [card] = world.send("add a pupil", world.owner, request).json()["members"]
    world.books.people.append(Person(card["id"], pupil=True, code=card["code"]))
    world.school.admit(world.books.people[-1], name)
    return None


def replace_card(world):
    """The owner gets a code for nobody but a pupil."""
    if not (places := [(world.school, place) for place in world.school.places]):
        return False
    _, place = _mostly_a_pupils(world, places)
    pupil = next((each for each in place.people if each.pupil), None)
    path = f"/api/clubs/{world.school.id}/members/{world.rng.choice(place.people).id}/card"
    request = world.owner.api(path, key=world.key())
    reply = world.send("new card" if pupil else "no card", world.owner, request, 200 if pupil else 403)
    if pupil:
        world.books.set_code(pupil, reply.json()["code"])
        world.end_browsers(pupil)
    return None


def remove(world):
    if len(places := _places(world)) < 4:
        return False
    club, place = _mostly_a_pupils(world, places)
    pupil = next((each for each in place.people if each.pupil and club is world.school), None)
    request = world.owner.api(f"/api/clubs/{club.id}/members/{world.rng.choice(place.people).id}/remove")
    world.send("remove a pupil" if pupil else "remove", world.owner, request, again=404)
    # It finishes what a fault has cut short.
    delete_placeless_pupils()
    club.places.remove(place)
    if pupil:
        world.delete(pupil)
    return None


def set_homework(world):
    club, owner = world.rng.choice(world.books.clubs), world.owner
    if len(club.homework) >= 2:
        return False
    body = {"pack": world.words, "due": str(world.books.today), "key": world.key()}
    reply = world.send("set homework", owner, owner.api(f"/api/clubs/{club.id}/homework", **body))
    club.homework.append(reply.json()["id"])
    return None


def _answer(world, club, person):
    verb = "approve" if world.rng.random() < 0.8 else "refuse"
    path = f"/api/clubs/{club.id}/claims/{Claim.objects.get(club=club.id, player=person.id).pk}/{verb}"
    world.send(verb, world.owner, world.owner.api(path))
    club.approve(person) if verb == "approve" else club.claims.pop(person)


def _places(world):
    return [(club, place) for club in world.books.clubs for place in club.places]


def _mostly_a_pupils(world, places):
    return world.rng.choices(places, [1 + 2 * any(each.pupil for each in one.people) for _, one in places])[0]


def _new_name(world):
    return f"Member {next(world.books.clock)}"
