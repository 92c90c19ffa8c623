"""Irises: from a near-infrared frame to a template and a score."""
