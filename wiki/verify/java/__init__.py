"""A small evaluator for the part of Java in which games state their numbers."""
