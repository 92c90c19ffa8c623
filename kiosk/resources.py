"""Where the shipped assets and models lie: inside the package when installed, beside it in a checkout."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MODELS = _ROOT / "models"

FROZEN = getattr(sys, "frozen", False)
PROGRAM = _ROOT.parent if _ROOT.name == "_internal" else _ROOT  # on a stick, its `linux` or `windows` folder
CHECKSUMS = "SHA256SUMS"  # in that folder


def default_register() -> Path:
    """Where the window looks when it is not told: beside the program or, once installed, in the current folder."""
    top = PROGRAM.parent if FROZEN else Path.cwd() if PROGRAM == _PACKAGE else PROGRAM
    return top / "data" / "register"
