"""Build `.venv` from the lock file, and see to the system libraries that Qt needs. Standard library only."""

import ctypes
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11.so.6": "libx11-6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxcb-util.so.1": "libxcb-util1",
}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages() -> list[str]:
    return [package for library, package in QT_LIBRARIES.items() if not loads(library)]


def install_qt_libraries() -> None:
    """Install them where that needs no password; otherwise name them."""
    if missing_packages() and shutil.which("apt-get"):
        sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
        if not sudo or shutil.which("sudo"):
            apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
            subprocess.run([*apt, "update"], stdin=subprocess.DEVNULL)
            subprocess.run([*apt, "install", "--yes", *missing_packages()], stdin=subprocess.DEVNULL)
    if missing := missing_packages():
        print(f"The window needs these system packages (Debian's names): {' '.join(missing)}")


def install_python_packages() -> None:
    print("Setting up the kiosk. This takes a minute or two, once.", flush=True)
    lock = ROOT / "requirements.lock"
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "--no-deps", "--requirement", lock], check=True)
    packages = next(ENVIRONMENT.glob("[Ll]ib/**/site-packages"))
    (packages / "kiosk.pth").write_text(os.path.relpath(ROOT, packages))
    shutil.copyfile(lock, ENVIRONMENT / "installed.lock")


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("The kiosk needs Python 3.11 or newer.")
    if sys.platform == "linux":
        install_qt_libraries()
    try:
        install_python_packages()
    except subprocess.CalledProcessError:
        sys.exit("Set-up failed, for the reason above; it needs Python's venv module and, this once, a network.")
