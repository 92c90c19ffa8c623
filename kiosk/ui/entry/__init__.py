"""Getting in: the first screen, setting up, signing in, and the screens that cover the records."""
