"""Compares the almanac's stats with a checkout of the game. See docs/verify.md."""
