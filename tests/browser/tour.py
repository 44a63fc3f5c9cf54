"""The site's main paths on a small phone, in any locale: nothing is found by its text."""

import re

from playwright.sync_api import expect

from tests.browser.driving import SMALL_PHONE, TWO_FRAMES, enter, fill, guess, solo_game
from tests.browser.walls import WALLS
from tests.support import parties
from tests.support.friends import befriend
from tests.support.pupils import card_for
from tests.support.services import wait_for
from tests.support.words import MISSES

# What the players write is Greek, so that it can't be taken for the site's own words.
CLUE, TITLE, NAMES = "Ζει στο ποτάμι", "Ποτάμι", ("Μαρία", "Νίκος", "Ελένη")


class Tour:
    """Calls `look(name, page)` at each stop. The boards are English, and `words` gathers their answers."""

    def __init__(self, site, new_page, tag, look):
        self.site, self._new_page, self.tag, self._look = site, new_page, tag, look
        self.words = {*MISSES[5], "otter", "heron"}
        self.player, self.friend = site.account(), site.account()
        # This uses up the greeting, which was worded before they chose a locale.
        self.player.get("/help/")
        self.player.post("/api/settings", locale=tag.partition("-")[0]).raise_for_status()
        befriend(self.player, self.friend)
        self.page, self.stranger = self._open(self.player), self._open(None)

    def take(self):
        self._first_visit()
        self._solo()
        self._pages()
        self._room()
        self._duel()
        self._pack()
        self._challenge()
        self._club()
        self._homework()
        self._roster()
        self._event()
        self._party()
        self._links()
        self._programs()

    def _first_visit(self):
        page = self.stranger
        self._visit("first visit", "/", page)
        page.locator("#guide [data-ignores]").first.click()
        self._stop("guide", page)
        self._visit("sign-up", "/accounts/signup/", page)
        self._submit(page, username="!", password1="1", password2="2")
        self._stop("sign-up refused", page)
        self._visit("sign-in", "/accounts/login/", page)
        self._visit("missing page", "/nowhere/", page)

    def _solo(self):
        page = self.page
        path, answer = solo_game(self.player)
        self.words.add(answer)
        page.goto(path)
        guess(page, next(word for word in MISSES[5] if word != answer))
        enter(page, "qqqqq")
        self._stop("refusal", showing="#toasts > *")
        for _ in range(5):
            page.keyboard.press("Backspace")
        self._dialogs("how-to-play", "settings")
        guess(page, answer)
        self._stop("result", showing="#result")
        self._visit("review", path.replace("games", "review"))

    def _pages(self):
        self._visit("dashboard", "/")
        self._dialogs("solo-dialog", "vs-dialog", "host-dialog")
        for name in ("daily", "stats", "leaderboard", "help", "settings", "profile", "friends"):
            self._visit(name, f"/{name}/")
        self.page.goto("/settings/")
        # A browser shows only the one that is true of it.
        self.page.locator("#notifications [hidden]").evaluate_all(
            "(parts) => parts.forEach((p) => p.hidden = false)"
        )
        self._stop("notifications")
        self._visit("helper", "/helper/", showing="#suggestions li")

    def _programs(self):
        owner = self.site.account()
        owner.get("/help/")
        owner.post("/api/settings", locale=self.tag.partition("-")[0]).raise_for_status()
        page = self._open(owner)
        self._visit("tokens", "/profile/tokens/", page)
        self._submit(page, name=TITLE)
        self._stop("new token", page, showing="#token")
        self._visit("becoming a bot", "/profile/bot/", page)
        page.locator("main button.danger").click()
        self._stop("a bot's profile", page, showing="#programs")

    def _room(self):
        page, code = self.page, self.player.host(relaxed=True)
        self.friend.join(code)
        rival = self.friend.room_socket(code)
        rival.until()
        self._visit("lobby", f"/r/{code}/", showing="#start")
        page.locator("#start").click()
        guess(page, MISSES[5][0])
        self.words |= {code.lower(), answer := self.site.room_answer(code)}
        rival.send("guess", row=2, word=answer)
        self._stop("race", showing=".rival[data-status=solved]")
        enter(page, answer)
        self._stop("scorecard", showing="#scorecard")
        for visitor in (self.friend, self.player):
            socket = visitor.room_socket(code)
            socket.until()
            socket.send("leave")
            socket.close_code()

    def _duel(self):
        """From a queue, so that the question comes in mid race. Both boards end, so that none waits."""
        page, options = self.page, {"length": 5, "difficulty": "advanced", "minutes": 30}
        while (paced := self.friend.post("/api/duels").raise_for_status().json())["duel"]["recording"]:
            # Another test's.
            self.friend.post(f"/api/games/{paced['id']}/leave").raise_for_status()
        self.words |= {paced["rows"][0]["word"], answer := self.site.game_answer(paced["id"])}
        self.friend.post(f"/api/games/{paced['id']}/leave").raise_for_status()
        code = self.player.post("/api/match", **options).json()["code"]
        self._visit("queue", f"/r/{code}/", showing="#meanwhile")
        page.locator("#meanwhile-duel").click()
        self._stop("duel", showing="#recording")
        rival = self.friend.room_socket(self.friend.post("/api/match", **options).json()["code"])
        self._stop("a rival is here", showing="#queue-come")
        page.locator("#queue-decline").click()
        self._stop("out of the queue", showing="#queue-again")
        rival.send("leave")
        rival.close_code()
        guess(page, answer)
        self._stop("duel won", showing=".banner .rivalry:not(:empty)")
        wait_for(lambda: 'a class="badge"' in self.player.get("/duels/").text, "the duel to be rated")
        self._visit("duels", "/duels/", showing=".duels-hero .badge")

    def _pack(self):
        self._visit("pack form", "/packs/")
        fill(self.page, name=TITLE, words=f"otter: {CLUE}\nheron\no")
        submit = self.page.locator("#make button[data-label]")
        submit.click()
        self._stop("pack table", showing=".word-table")
        submit.click()
        self._stop("pack", showing="#link")

    def _challenge(self):
        token = self.player.post("/api/challenges", word="otter", clue=CLUE).json()["token"]
        self._visit("challenge", f"/c/{token}/", self.stranger)
        game = self.friend.post(f"/api/challenges/{token}/play").json()["id"]
        self.friend.post(f"/api/games/{game}/guesses", row=1, word="otter").raise_for_status()
        self._visit("challenge results", f"/c/{token}/")
        self.page.locator("main [data-flag]").click()
        self._stop("report or block", showing="#flag")
        self.page.locator("#flag .primary").click()
        self.page.locator("#flag .danger").click()
        self._stop("reported and blocked", showing="#flag .blocking .success")
        self._visit("blocked players", "/settings/", showing="#blocked")
        self.page.locator("#blocked button").click()
        expect(self.page.locator("#blocked")).to_have_count(0)
        befriend(self.player, self.friend)
        self._visit("challenges", "/challenges/")

    def _club(self):
        self._visit("club form", "/clubs/")
        club = self.player.post("/api/clubs", name=TITLE).raise_for_status().json()
        self.friend.post("/api/clubs/join", invite=club["invite"], name=NAMES[1]).raise_for_status()
        self._visit("club", f"/clubs/{club['id']}/")
        self._visit("club invitation", f"/k/{club['invite']}/", self.stranger)
        self.site.guest().post("/api/clubs/join", invite=club["invite"], name=NAMES[0]).raise_for_status()
        phone, path = self._open(None), f"/clubs/{club['id']}/"
        self._visit("who are you?", f"{path}open/?date={self.player.get('/api/daily').json()['date']}", phone)
        self._submit(phone, name=NAMES[0])
        self._stop("waiting for the owner", phone, showing="#waiting")
        self._visit("dashboard with a club", "/", showing=".own-clubs")
        self._visit("a claim", path, showing="#claims")
        self.page.locator("[name=approve]").click()
        self._stop("claim agreed", showing="[data-once]")
        self._visit("members", f"{path}members/", showing=".agreed")

    def _homework(self):
        page, club = self.page, self.player.post("/api/clubs", name=TITLE).json()
        member, path = self.site.guest(), f"/clubs/{club['id']}/"
        member.post("/api/settings", locale=self.tag.partition("-")[0])
        member.post("/api/clubs/join", invite=club["invite"], name=NAMES[0]).raise_for_status()
        self._visit("homework form", f"{path}homework/new/")
        fill(page, name=TITLE, words=f"otter: {CLUE}")
        page.locator("[name=shows_list]").check()
        page.locator("button[data-label]").click()
        self._stop("homework's table", showing=".word-table")
        page.locator("button[data-label]").click()
        self._stop("homework not begun", showing="#grid")
        homework, phone = page.url, self._open(member)
        for name, where in (
            ("dashboard with homework", "/"),
            ("club with homework", path),
            ("list", homework),
        ):
            self._visit(name, where, phone)
        phone.locator("main button.primary").click()
        self._stop("homework board", phone, showing="#clue")
        game = phone.url.split("/")[-2]
        for row, word in enumerate(MISSES[5], start=1):
            member.post(f"/api/games/{game}/guesses", row=row, word=word).raise_for_status()
        self._visit("homework's result", phone.url, phone, showing="#result")
        self._visit("homework's end", homework, phone, showing="[name=practise]")
        self._visit("grid", homework, showing="#needs-help li")
        for name in ("change", "delete"):
            self._visit(f"{name} homework", f"{homework}{name}/")
        self._visit("all homework", f"{path}homework/")

    def _roster(self):
        club = self.player.post("/api/clubs", name=TITLE).raise_for_status().json()
        path = f"/clubs/{club['id']}/"
        self._visit("new pupils", f"{path}pupils/")
        self._submit(self.page, names="\n".join(f"{name}, {TITLE}" for name in (*NAMES, NAMES[0])))
        self._stop("pupils' names to check")
        cards = self.player.post(f"/api{path}members", names=NAMES).raise_for_status().json()["members"]
        self._visit("cards", f"{path}cards/")
        self._visit("members of a class", f"{path}members/")
        self._visit("a card's replacement", f"{path}members/{cards[0]['id']}/card/")
        self._visit("club settings", f"{path}settings/")

    def _party(self):
        self._visit("party form", "/parties/")
        code = parties.open_party(self.player, presenting=True, rounds=1)
        self.words.add(code.lower())
        wall, phone = self.page, self.stranger
        self._visit("party door", f"/r/{code}/", phone)
        self._submit(phone, name=NAMES[0])
        rivals = [parties.enter(self.site, code, name) for name in NAMES[1:]]
        self._stop("party lobby", phone, showing="#seats-title")
        wall.set_viewport_size(WALLS[1])
        self._visit("big screen's lobby", f"/r/{code}/screen/", showing="#names li >> nth=2")
        wall.locator("#start").click()
        expect(phone.locator("#board .row.current")).to_be_visible()
        self.words.add(answer := self.site.room_answer(code))
        parties.play_words(rivals[0], answer)
        self._stop("big screen's round", showing="#wall [data-status=solved]")
        self._stop("party round", phone)
        guess(phone, answer)
        self._stop("watching the others", phone, showing="#rivals li")
        wiped = self._open(None)
        self._visit("party door in mid match", f"/r/{code}/", wiped)
        self._submit(wiped, name=NAMES[2])
        self._stop("name in use", wiped, showing="#name-problem")
        wiped.locator("#thats-me").click()
        self._stop("waiting for the host", wiped, showing="#waiting")
        self.site.guest().post(f"/api/rooms/{code}/join", name=NAMES[2], claim=True).raise_for_status()
        self._stop("claims on the big screen", showing="#refuse-all")
        wall.locator("#refuse-all").click()
        self._stop("claim refused", wiped, showing="#outcome")
        wall.locator("[data-ends-round]:visible").click()
        self._stop("podium", phone, showing="#podium")
        self._stop("big screen's podium", showing="#podium")
        wall.set_viewport_size(SMALL_PHONE)
        self._visit("party results", f"/r/{code}/results/")

    def _event(self):
        page, phone = self.page, self.stranger
        self._visit("event form", "/events/new/")
        plan = parties.event_in(3600, title=TITLE, runs_itself=True)
        event = self.player.post("/api/events", **plan).raise_for_status().json()["id"]
        self._visit("events", "/events/")
        self._visit("event", f"/e/{event}/", phone)
        phone.locator("[name=remind]").click()
        self._stop("reminder set", phone, showing="[name=forget]")
        self._visit("cancelling an event", f"/e/{event}/cancel/")
        self._visit("host's event", f"/e/{event}/")
        code = self.player.post(f"/api/events/{event}/open").json()["code"]
        self._visit("doors open", f"/e/{event}/", phone)
        self.player.post(f"/api/rooms/{code}/join", name=NAMES[0]).raise_for_status()
        self._visit("event's lobby", f"/r/{code}/", showing="#countdown")
        page.locator("#start").click()
        self._stop("starting an event early", showing="#confirm")
        page.locator("#confirm-now").click()
        expect(page.locator("#board .row.current")).to_be_visible()
        self.words |= {code.lower(), answer := self.site.room_answer(code)}
        enter(page, answer)
        self._stop("event's podium", showing="#podium")
        self._visit("event's standings", f"/e/{event}/", showing="#standings")

    def _links(self):
        club = self.player.post("/api/clubs", name=TITLE).json()
        card, guest = card_for(self.player, club, NAMES[0]), self.site.guest()
        guest.post("/api/settings", locale=self.tag.partition("-")[0])
        guest.post("/api/me", nickname=f"p{guest.id:010}").raise_for_status()
        solo_game(guest)
        page = self._open(guest)
        self._visit("type a code", "/me/", page)
        self._visit("same person?", f"/me/{card}/", page)
        page.locator("[value=other]").click()
        self._stop("the other guest's link", page, showing="#code")
        self._visit("own link", "/profile/link/", page)
        page = self._open(None)
        listed = {"people": f"{NAMES[1]} {guest.id}", "row": "0", "invite": "links"}
        made = self.site.superuser().submit("/admin/accounts/admission/add/", **listed)
        self._visit("invitation to sign up", re.search(r"/me/welcome-\w+/", made.text)[0], page)
        self._visit("card", f"/me/{card}/", page)
        page.locator("[value=tap]").click()
        self._stop("pupil's class", page, showing=".pupil")

    def _open(self, visitor):
        return self._new_page(visitor, locale=self.tag, viewport=SMALL_PHONE, tolerate="404 .*/nowhere/")

    def _visit(self, name, path, page=None, showing=None):
        (page or self.page).goto(path)
        self._stop(name, page, showing)

    def _dialogs(self, *names):
        for name in names:
            self.page.locator(f"[data-opens={name}]:visible").first.click()
            self._stop(f"#{name}", showing=f"#{name}")
            self.page.keyboard.press("Escape")

    def _submit(self, page, **fields):
        fill(page, **fields)
        with page.expect_navigation():
            page.locator(f"[name={next(iter(fields))}]").evaluate("(field) => field.form.submit()")

    def _stop(self, name, page=None, showing=None):
        page = page or self.page
        if showing:
            expect(page.locator(showing).first).to_be_visible()
        page.evaluate(f"{TWO_FRAMES}.then(() => document.fonts.ready).then(() => {{}})")
        self._look(name, page)
