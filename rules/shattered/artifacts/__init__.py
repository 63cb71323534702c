"""Artifacts. `upgrade` is the level that the game shows, from +0 to +10."""
