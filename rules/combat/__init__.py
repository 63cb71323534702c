"""Weapons, armor and fights in both games. docs/fight.md explains the method."""
