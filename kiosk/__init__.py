"""Infant ID Kiosk: find a baby's vaccination record by fingerprint or iris, with no network."""

import os
import sys

__version__ = "0.1.0"

MAX_IMAGE_PIXELS = 120_000_000  # above the largest phone sensors' default output

# These libraries read their settings once, as they load, so this must come before any of them is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["OPENCV_IO_MAX_IMAGE_PIXELS"] = str(MAX_IMAGE_PIXELS)
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are small, and our own threads fill the cores
if sys.platform == "linux":
    os.environ.setdefault("CUPS_SERVER", "/run/cups/cups.sock")  # or printing would try a network socket
