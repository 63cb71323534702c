"""Subclasses, armor abilities and talent points."""
