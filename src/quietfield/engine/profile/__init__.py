"""What a player accumulates across games: results, statistics, settings and backups."""
