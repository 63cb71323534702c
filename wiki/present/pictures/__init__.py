"""A picture for every record: our own icon, or the game's sprite if the user has cut it."""
