"""Turns what search finds into answers: a section, a filled-in calculator, and their numbers."""
