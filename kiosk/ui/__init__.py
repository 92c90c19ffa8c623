"""The window: one file per screen, calling `desk` for everything it does."""
