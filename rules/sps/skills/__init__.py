"""Class skills: their cooldowns, and those that scale with the hero."""
