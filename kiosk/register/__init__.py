"""The encrypted register. Nothing else writes SQL or touches keys."""
