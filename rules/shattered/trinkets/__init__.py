"""A rule for each trinket. What grows with a trinket's level is stated here and nowhere else."""
