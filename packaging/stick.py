"""Build the USB folder for this system: `./run stick DIR`. The other system's program and `data` are left alone."""

import gzip
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from guide import write_guide
from notices import write_notices

from kiosk.compiled import PROCESSOR_LEVELS
from kiosk.resources import CHECKSUMS

HERE = Path(__file__).resolve().parent
SYSTEM = "windows" if sys.platform == "win32" else "linux"
WORK = HERE.parent / "build" / SYSTEM
LAUNCHER = WORK / "kiosk" / "Start Kiosk.exe" if SYSTEM == "windows" else HERE / "launchers" / "start-kiosk.sh"

REHEARSAL = (
    "init register --site North --operator Amina",
    "synthesise photos --modality finger --identities 1",
    "enrol register --consent --name مريم --image left_thumb=photos/00001-left_thumb-1.jpg",
    "identify register --image left_thumb=photos/00001-left_thumb-2.jpg",
    "search register Maryam",
    "report register report.pdf",
    "export register export --format fhir",
    "backup register tonight.backup",
)


def freeze() -> Path:
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={WORK}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, HERE / "kiosk.spec"], check=True, stdout=sys.stderr)
    return WORK / "program"


def strip(program: Path) -> None:
    """Only libraries that their wheel's builder has not patched: stripping breaks those."""
    if SYSTEM == "linux" and shutil.which("strip"):
        patterns = (
            "libpython*",
            "llvmlite/**/*.so",
            "python3*/lib-dynload/*.so",
            "numba/**/*.so",
            "cryptography/**/*.so",
        )
        subprocess.run(
            ["strip", *(file for pattern in patterns for file in program.glob(f"_internal/{pattern}"))], check=True
        )


def pack_llvm(program: Path) -> None:
    """Linux's build is under 500 MB only with numba's 160 MB of LLVM compressed. Loading it then takes 0.7 s more."""
    for library in program.rglob("libllvmlite.so"):
        library.with_suffix(".so.gz").write_bytes(gzip.compress(library.read_bytes(), compresslevel=4, mtime=0))
        library.unlink()


def compile_matchers(program: Path) -> None:
    """The frozen program's own self-test runs every matcher, and here keeps what it compiles."""
    for level in PROCESSOR_LEVELS:
        environment = os.environ | {"KIOSK_COMPILE_FOR": level}
        subprocess.run([program / "kiosk", "doctor", "--self-test"], env=environment, check=True, stdout=sys.stderr)


def rehearse(program: Path) -> None:
    """PyInstaller misses what a library loads by name, and only using the frozen program shows it."""
    environment = os.environ | {"KIOSK_PASSPHRASE": "nobody real is rehearsing"}
    with tempfile.TemporaryDirectory() as folder:
        for line in REHEARSAL:
            command: list[str | Path] = [program / "kiosk", *line.split()]
            subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)


def write_checksums(program: Path) -> None:
    """As `sha256sum` writes them."""
    files = sorted(path for path in program.rglob("*") if path.is_file())
    names = [file.relative_to(program).as_posix() for file in files]
    if any(file.is_symlink() for file in files) or len({name.casefold() for name in names}) < len(names):
        sys.exit("The build has links, or names that differ only in case, and a FAT stick holds neither.")
    lines = (f"{hashlib.sha256(f.read_bytes()).hexdigest()}  {name}\n" for f, name in zip(files, names, strict=True))
    (program / CHECKSUMS).write_text("".join(lines), encoding="utf-8", newline="\n")


def install(program: Path, stick: Path) -> None:
    """The old program goes only once the new one is all there."""
    target, fresh = stick / SYSTEM, stick / f"{SYSTEM}.new"
    shutil.rmtree(fresh, ignore_errors=True)
    shutil.move(program, fresh, copy_function=copy)
    shutil.rmtree(target, ignore_errors=True)
    fresh.rename(target)
    copy(LAUNCHER, stick / LAUNCHER.name)
    (stick / "data").mkdir(exist_ok=True)
    write_guide(stick / "Guide.pdf")


def copy(source: str | Path, target: str | Path) -> None:
    shutil.copyfile(source, target)
    with suppress(OSError):  # FAT has no permissions
        shutil.copymode(source, target)


def build(stick: Path) -> None:
    if (stick / SYSTEM).exists() and not (stick / SYSTEM / CHECKSUMS).exists():
        sys.exit(f"{stick / SYSTEM} exists and is not a kiosk; choose another folder.")
    stick.mkdir(parents=True, exist_ok=True)
    program = freeze()
    strip(program)
    pack_llvm(program)
    compile_matchers(program)
    rehearse(program)
    write_notices(program)
    write_checksums(program)
    install(program, stick)
    size = sum(path.stat().st_size for path in (stick / SYSTEM).rglob("*") if path.is_file())
    print(f"Built {stick / SYSTEM}: {size / 10**6:.0f} MB.")


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    build(Path(sys.argv[1]))
