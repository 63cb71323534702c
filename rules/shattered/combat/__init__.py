"""Combat in Shattered: its rulesets, its modifiers and the inputs of its combat rules."""
