"""Cuts the games' own sprites from a checkout. See docs/pictures.md."""
