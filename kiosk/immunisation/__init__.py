"""Vaccination schedules, and what is due under them."""
