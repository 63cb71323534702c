"""Rules of Special Surprise Pixel Dungeon."""
