"""The licences of everything that the frozen program carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

HERE = Path(__file__).resolve().parent
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)

PREFACE = """Infant ID Kiosk is under the Apache License 2.0 (LICENSE.txt). It carries the packages below.
Qt and PySide6 are used under the LGPL 3, and FFmpeg, inside OpenCV, under the LGPL 2.1. They are separate files
that you may replace; their sources are at https://download.qt.io and https://ffmpeg.org.
The fonts' licence is in assets/fonts, and each model's is on its card in models.

"""


def shipped_distributions() -> list[metadata.Distribution]:
    wanted = tomllib.loads((HERE.parent / "pyproject.toml").read_text())["project"]["dependencies"]
    found = {"pyinstaller": metadata.distribution("pyinstaller")}  # its bootloader starts the program
    for line in wanted:
        requirement = Requirement(line)
        if requirement.name.lower() not in found and (not requirement.marker or requirement.marker.evaluate()):
            found[requirement.name.lower()] = distribution = metadata.distribution(requirement.name)
            wanted += distribution.requires or []
    return sorted(found.values(), key=lambda distribution: distribution.name.lower())


def debian_notices(program: Path) -> list[Path]:
    """The copyright files of the system libraries that were copied in, where the system can name them."""
    if not shutil.which("dpkg-query"):
        return []
    patterns = [f"*/{library.name}" for library in program.glob("_internal/lib*.so*")]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    packages = {line.split(":")[0] for line in owners.splitlines()}
    return [file for package in sorted(packages) if (file := Path("/usr/share/doc", package, "copyright")).exists()]


def write_notices(program: Path) -> None:
    folder = shutil.copytree(HERE / "licences", program / "licences")
    shutil.copyfile(HERE.parent / "LICENSE", folder / "LICENSE.txt")
    python = [*Path(sysconfig.get_path("stdlib")).glob("LICENSE*"), *Path(sys.base_prefix).glob("LICENSE*")]
    texts, index = {"Python": python, "system-libraries": debian_notices(program)}, []
    for distribution in shipped_distributions():
        files = (Path(file.locate()) for file in distribution.files or [] if LICENCE_FILE.search(file.name))
        texts[distribution.name] = [file for file in files if file.suffix not in (".py", ".pyc")]
        facts = distribution.metadata.json
        licence = str(facts.get("license_expression") or facts.get("license") or "see file")
        index.append(f"{distribution.name} {distribution.version}: {licence.splitlines()[0]}\n")
    for name, sources in texts.items():
        if sources:
            (folder / f"{name}.txt").write_bytes(b"\n\n".join(source.read_bytes() for source in sources))
    (folder / "README.txt").write_text(PREFACE + "".join(index), encoding="utf-8")
