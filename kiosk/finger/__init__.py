"""Fingerprints: from a camera frame to a template and a score."""
