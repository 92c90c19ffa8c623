"""Runs by hand, beside the peers and the clock."""

import kiosk  # noqa: F401  (sets the libraries' environment before any of them loads)
