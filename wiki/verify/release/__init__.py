"""`almanac release`: all that a program can do towards a new edition."""
