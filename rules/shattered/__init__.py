"""Rules of Shattered Pixel Dungeon."""
