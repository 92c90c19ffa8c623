#!/usr/bin/env bash
# Builds the stick's Windows program on Linux: build.sh DIR. `build.sh --run PROGRAM ARGS...` runs one under that Wine.
# Needs micromamba, and Debian's wine, wine64 and gcc-mingw-w64-x86-64.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work="$root/build/wine"
system="$work/prefix/drive_c/windows/system32"
export WINEPREFIX="$work/prefix" WINEDEBUG=-all WINEQT_QPA_PLATFORM=offscreen
export WINEDLLOVERRIDES="ucrtbase=n,b;mscoree=;mshtml="

windows_environment() {
    CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --platform win-64 --channel conda-forge --prefix "$work/$1" "$2"
}

install_packages() {
    # pip reads markers as this system's, so Windows's own lines lose theirs.
    sed "s/; sys_platform == 'win32'//" "$root/requirements.lock" > "$work/requirements.txt"
    python3 -m pip install --quiet --no-deps --no-compile --upgrade --only-binary :all: --platform win_amd64 \
        --python-version 3.11 --target "$work/python/Lib/site-packages" --requirement "$work/requirements.txt"
    echo "Z:$root" > "$work/python/Lib/site-packages/kiosk.pth"
}

# Wine 8 lacks three things that Windows 10 has. They go into its prefix, and never into the build.
fill_gaps() {
    cp "$work/python/ucrtbase.dll" "$system"
    x86_64-w64-mingw32-gcc -shared -o "$system/bcryptprimitives.dll" "$root/packaging/wine/random.c" -ladvapi32

    cp "$work"/icu/Library/bin/icu{uc,dt}[0-9]*.dll "$work"/python/{msvcp140,vcruntime140,vcruntime140_1}.dll "$system"
    version=$(basename "$system"/icuuc[0-9]*.dll | tr -cd 0-9)
    x86_64-w64-mingw32-objdump -p "$work/python/Lib/site-packages/PySide6/Qt6Core.dll" |
        grep -oE '\b(ucnv|UCNV)_\w+' | sort -u | sed "s/.*/& = icuuc$version.&_$version/; 1i EXPORTS" > "$work/icuuc.def"
    x86_64-w64-mingw32-gcc -shared -o "$system/icuuc.dll" "$work/icuuc.def"
}

if ! cmp -s "$root/requirements.lock" "$work/installed.lock"; then
    rm -rf "$work" && mkdir -p "$work"
    windows_environment python python=3.11
    windows_environment icu icu
    install_packages
    wineboot --init
    wine winecfg -v win10
    fill_gaps
    cp "$root/requirements.lock" "$work/installed.lock"
fi >&2

if [ "${1-}" = --run ]; then
    exec wine "${@:2}"
fi
WINEPATH="Z:$work/python/Library/bin" exec wine "$work/python/python.exe" "$root/packaging/stick.py" "$@"
