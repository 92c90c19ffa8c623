"""Records, reports and the care of the register."""
