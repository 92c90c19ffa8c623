"""Cameras, and choosing the frame worth keeping."""
