"""Combat in SPS: its ruleset, its modifiers and the inputs of its combat rules."""
