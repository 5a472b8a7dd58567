"""Looking back on games, and playing known boards. The page loads these at first need."""
