"""Taking a seat, as a guest or with a token, and giving it up."""

import time

from core.refusals import Code
from game.terminal.online.guests import Guest, guest_for
from game.terminal.online.links import Link
from game.terminal.online.site import Json, Site, Trouble
from game.terminal.screen import Screen

_LEAVING_SECONDS = 4
_CLAIM_PAUSE = 1
_ONLY_PARTIES = (
    "This site is private, and no party that takes guests has that code."
    " Check the link, or set WIZORDLE_TOKEN to play as your account."
)
_CLAIM_ENDS = {
    "refused": "The host didn't agree. If it really is you, tell them.",
    "expired": "The host didn't answer in time. You can ask again.",
}


class Door:
    def __init__(self, site: Site, code: str) -> None:
        self.site, self.code = site, code
        self.guest: Guest | None = None
        # What the player should know, once the room is on the screen.
        self.remark = ""
        # Whether there may be a seat or a claim to give up.
        self.entered = False

    @property
    def link(self) -> Link:
        return Link(self.site.address, self.code)

    def enter(self, screen: Screen, name: str | None, *, claim: bool) -> None:
        me = self._identify(name)
        before = self._present_room()
        if before and before["ends_party"] and before["code"].lower() != self.code.lower():
            raise Trouble(
                f"You are presenting the party at {Link(self.site.address, before['code'])}."
                " A seat elsewhere would end it, so end it or hand it over first."
            )
        body = {"name": name or (self.guest and self.guest.name) or None, "claim": claim}
        try:
            joined = self.site.post(f"/api/rooms/{self.code}/join", body)
        except Trouble as refusal:
            if me is None and refusal.code == Code.SIGNED_OUT:
                raise Trouble(_ONLY_PARTIES) from None
            raise Trouble(f"{refusal} {self._advice(refusal.code, before, claim=claim)}") from None
        self.code, self.entered = joined["code"], True
        if joined.get("waiting"):
            self._wait_for_the_host(screen)
        if self.guest:
            self.guest.save(self.site.cookies, name)
        kind = (self._present_room() or {}).get("kind")
        if kind == "vs":
            self.entered = False
            raise Trouble("That is a VS room, which is played in a browser.")
        if me and name and kind == "custom" and name != me["nickname"]:
            self._take_nickname(name, me["nickname"])
        if kind == "custom" and not self.guest:
            self.remark = f"{self.remark} Boards that are played with a token are unranked.".strip()

    def rename(self, nickname: str) -> None:
        """A guest's nickname, which is their name in a custom room."""
        assert self.guest
        self.site.post("/api/me", {"nickname": nickname})
        self.guest.save(self.site.cookies, nickname)

    def leave(self) -> bool:
        """Whether the site heard."""
        try:
            self.site.post(f"/api/rooms/{self.code}/leave", seconds=_LEAVING_SECONDS)
        except Trouble as trouble:
            return trouble.code == Code.NOT_FOUND
        return True

    def close(self) -> None:
        self.site.close()
        if self.guest:
            self.guest.release()

    def _identify(self, name: str | None) -> Json | None:
        if self.site.token:
            try:
                return self.site.get("/api/me")
            except Trouble as refusal:
                if refusal.code != Code.SIGNED_OUT:
                    raise
                raise Trouble(
                    f"{self.site.address} refused WIZORDLE_TOKEN. {refusal} Unset it to play as a guest."
                ) from None
        self.guest = guest_for(self.site.address, name)
        self.site.cookies |= self.guest.cookies
        me = self.site.become_guest()
        self.guest.save(self.site.cookies)
        return me

    def _present_room(self) -> Json | None:
        try:
            return self.site.get("/api/rooms/current")
        except Trouble as refusal:
            # A private site knows no newcomer until they have joined.
            if refusal.code not in (Code.NOT_FOUND, Code.SIGNED_OUT):
                raise
            return None

    def _advice(self, code: str, before: Json | None, *, claim: bool) -> str:
        if code == Code.ROOM_FULL:
            return "It is full, but --watch follows it without a seat."
        if code == Code.IN_ROUND and before:
            return f"That room is {Link(self.site.address, before['code'])}."
        if code == Code.INVALID and not claim:
            return "--name gives another. If you played under it elsewhere, --claim asks the host for it."
        return "Check the link." if code == Code.NOT_FOUND and not claim else ""

    def _take_nickname(self, name: str, present: str) -> None:
        """The seat is worth more than the name, so a refusal doesn't cost it."""
        if not self.guest:
            self.remark = f"In a custom room an account goes by its nickname, so you are {present}."
            return
        try:
            self.rename(name)
        except Trouble as refusal:
            self.remark = f"{refusal} You are {present}; /name tries another."

    def _wait_for_the_host(self, screen: Screen) -> None:
        """The site ends a claim that isn't answered."""
        told = False
        while (claim := self.site.get(f"/api/rooms/{self.code}/claims")["own"]) and claim[
            "status"
        ] == "waiting":
            if not told:
                screen.say(f"The host is being asked. Your number is {claim['id']}. Ctrl-C takes it back.")
            told = True
            time.sleep(_CLAIM_PAUSE)
        if claim and claim["status"] != "agreed":
            raise Trouble(_CLAIM_ENDS.get(claim["status"], "That name can no longer be handed to you."))
