def card_for(site, club, name):
    """The code of a new pupil on a live site."""
    pupil = site.guest()
    pupil.post("/api/clubs/join", invite=club["invite"], name=name).raise_for_status()
    code = pupil.post("/api/me/link").json()["code"]
    site.sql("UPDATE accounts_player SET pupil_of = %s WHERE id = %s", club["id"], pupil.id)
    return code
