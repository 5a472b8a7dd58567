"""The database: its tables, its migrations, and running work on it."""
