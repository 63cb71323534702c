"""The Pixel Dungeon Almanac: content compiler, database, API and pages."""
