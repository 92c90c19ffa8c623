"""Measurement: error rates on labelled images, and speed on synthetic registers."""
