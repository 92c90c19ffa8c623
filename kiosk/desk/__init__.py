"""What a nurse does. The window and the command line both call these functions."""
