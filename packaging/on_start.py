"""Runs inside the frozen program before anything else, to keep the libraries off the host computer."""

import ctypes
import gzip
import os
import shutil
import sys
from pathlib import Path
from typing import Any


class PackedLibrary(ctypes.CDLL):
    """Loads a library that the build compressed (see `pack_llvm` in stick.py) through memory, never a disk."""

    def __init__(self, name: str | None, *arguments: Any, **options: Any) -> None:
        if (packed := Path(f"{name}.gz")).is_absolute() and packed.exists():
            memory = os.memfd_create(packed.stem)
            with gzip.open(packed) as source, open(memory, "wb", closefd=False) as target:
                shutil.copyfileobj(source, target, 2**22)
            name = f"/proc/self/fd/{memory}"
        super().__init__(name, *arguments, **options)


os.environ["FONTCONFIG_FILE"] = str(Path(__file__).with_name("fonts.conf"))
if sys.platform == "linux":
    ctypes.CDLL = PackedLibrary  # type: ignore[misc]
    os.environ.setdefault("QT_QPA_PLATFORM", "xcb")  # Wayland desktops run it through XWayland
    os.environ["QT_XCB_GL_INTEGRATION"] = "none"  # graphics drivers keep caches in the home folder
    os.environ["QT_QPA_PLATFORMTHEME"] = "none"
