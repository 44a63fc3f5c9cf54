"""The soak's pupils, and an audit of their teacher's grid."""

from tests.faults.caller import Caller
from tests.faults.crowd import ANSWERS

WORDS = 500


class Pupil(Caller):
    """Uses a laptop that is wiped after each word, and so needs their card every time."""

    def __init__(self, card, homework, *args):
        super().__init__(*args)
        self.card, self._homework = card, homework

    async def play(self, key):
        await self.take_a_new_browser()
        me = await self.call("/api/guest/resume", {"code": self.card["code"]})
        assert me["id"] == self.card["id"], "a card opens its own place"
        return await self.finish(await self.call(f"/api/homework/{self._homework}/play", {"key": key}))


def set_homework(teacher, pupils):
    """Returns its id, and the pupils' cards."""

    def call(path, **body):
        return teacher.post(path, **body).raise_for_status().json()

    club = call("/api/clubs", name="Year 5")["id"]
    cards = call(f"/api/clubs/{club}/members", names=[f"Pupil {n + 1}" for n in range(pupils)])["members"]
    pack = call("/api/packs", name="Spellings", words=[{"word": word} for word in ANSWERS[:WORDS]])["id"]
    return call(f"/api/clubs/{club}/homework", pack=pack, due="2999-01-01")["id"], cards


def check_homework(teacher, homework, pupils):
    """The grid has just what each pupil saw. Returns the number of boards."""
    grid = teacher.get(f"/api/homework/{homework}").json()
    lines = {line["id"]: line for line in grid["players"]}
    for pupil in pupils:
        cells = zip(grid["answers"], lines[pupil.card["id"]]["boards"], strict=True)
        seen = [
            (game["answer"], len(game["rows"]) if game["status"] == "won" else None)
            for game in pupil.games.values()
        ]
        assert sorted((word, cell["row"]) for word, cell in cells if cell) == sorted(seen)
    return sum(len(pupil.games) for pupil in pupils)
