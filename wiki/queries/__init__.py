"""Everything that reads data.db."""
