def card_for(owner, club, name):
    """The code of a new pupil on a live site."""
    added = owner.post(f"/api/clubs/{club['id']}/members", names=[name]).raise_for_status()
    return added.json()["members"][0]["code"]
