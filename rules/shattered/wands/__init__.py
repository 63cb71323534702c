"""Wands: what they share, and what each does besides its damage."""
