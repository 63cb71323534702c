"""Editions that hold only their differences, and carry the rest over from their parent.

Only the comparison of the two commits is stored. What it means for each record is worked out in
every build, so it stays right as the parent's content is edited.
"""
