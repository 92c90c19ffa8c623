"""The command line: thin commands over `desk` and `evaluation`."""
