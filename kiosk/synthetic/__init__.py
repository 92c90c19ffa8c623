"""Drawn fingers, eyes and families. No real person is in here."""
