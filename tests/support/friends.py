def befriend(one, other):
    """For test clients and for a live site's visitors alike."""
    for asker, asked in ((one, other), (other, one)):
        if hasattr(asker, "call"):
            assert asker.call(f"/api/friends/{asked.player.pk}/request").status_code == 200
        else:
            asker.post(f"/api/friends/{asked.id}/request").raise_for_status()
