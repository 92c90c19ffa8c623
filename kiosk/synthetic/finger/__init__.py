"""Drawn fingers: a master pattern, the skin that bears it, and what a camera or a scanner makes of that."""
