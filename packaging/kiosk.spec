# The same spec builds the stick's Linux and Windows folders. stick.py runs it.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

HERE = Path(SPECPATH)
ROOT = HERE.parent

UNUSED_MODULES = """
    PySide6.QtNetwork PySide6.QtDBus PySide6.QtOpenGL PySide6.QtQml PySide6.QtTest ssl _ssl _hashlib tkinter curses readline
    setuptools pip pytest _pytest hypothesis mypy numba.cuda numba.pycc numpy.f2py numpy.distutils
    onnxruntime.transformers onnxruntime.tools onnxruntime.quantization google sqlite_utils.cli pydoc_data
""".split()
KEPT_QT_PLUGINS = re.compile(r"q(xcb|windows|offscreen|svg|svgicon|jpeg|modernwindowsstyle)\.|composeplatform|cupsprinter")
UNUSED_FILES = re.compile(
    r"Qt6(Network|Qml|Quick|Pdf|OpenGL|VirtualKeyboard|Wayland|WlShell|EglF[Ss])|opengl32sw|libonnxruntime\.so|onnxruntime\.dll"
    r"|translations/(?!qtbase_(ar|fr)\.qm).*_.*\.qm|cv2/data/.*\.xml|\.pyi$|numba/(np/ufunc/(omp|tbb)pool|cuda)"
    # These must be the computer's own, to agree with its graphics drivers; Windows 10 has the last two.
    r"|^lib(stdc\+\+|gcc_s)\.|^ucrtbase\.dll|^api-ms-win-|^icu[a-z0-9]*\.dll|^bcryptprimitives"
)


def is_wanted(entry):
    name, _, kind = entry
    name = Path(name).as_posix()
    if kind == "SYMLINK":  # FAT has none, and each library finds its own by a relative path
        return False
    if "/plugins/" in name:
        return bool(KEPT_QT_PLUGINS.search(name))
    return name.startswith("assets/") or not UNUSED_FILES.search(name)


def without_orphans(binaries):
    """Drop system libraries that only the dropped plugins needed."""
    from PyInstaller.depend.bindepend import get_imports

    loose = {name: entry for entry in binaries if re.fullmatch(r"lib(?!python).*\.so.*", name := entry[0])}
    kept = [entry for entry in binaries if entry[0] not in loose]
    if loose:
        for _, source, _ in kept:
            if "cupsprinter" not in source:  # it uses the computer's own CUPS, where there is one
                kept += [loose.pop(name) for name, _ in get_imports(source) if name in loose]
    return kept


analysis = Analysis(
    [str(ROOT / "kiosk" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*collect_submodules("kiosk"), "numba._devicearray", "anyascii._data"],
    datas=[
        (str(ROOT / "assets"), "assets"),
        (str(HERE / "fonts.conf"), "."),
        *collect_data_files("anyascii"),
        *((str(file), "models") for file in (ROOT / "models").iterdir() if file.is_file()),
    ],
    excludes=UNUSED_MODULES,
    runtime_hooks=[str(HERE / "on_start.py")],
)
modules = PYZ(analysis.pure)
binaries = without_orphans([entry for entry in analysis.binaries if is_wanted(entry)])
datas = [entry for entry in analysis.datas if is_wanted(entry)]
options = [("X utf8", None, "OPTION")]
shared = {"exclude_binaries": True, "upx": False}

# On Linux a file called `kiosk` would hide the package of that name, so the rest goes one folder down.
contents = "." if sys.platform == "win32" else "_internal"
program = EXE(modules, analysis.scripts, options, name="kiosk", contents_directory=contents, **shared)
COLLECT(program, binaries, datas, name="program", upx=False)

if sys.platform == "win32":  # the same program with no console, which lies one folder up, at the top of the stick
    EXE(modules, analysis.scripts, options, name="Start Kiosk", console=False, contents_directory="windows", **shared)
