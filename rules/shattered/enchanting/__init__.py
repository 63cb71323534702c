"""Enchantments, glyphs and curses: how often each works, and how strongly."""
