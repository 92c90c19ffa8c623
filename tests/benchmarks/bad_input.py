"""Every reader on empty, cut, huge and wrong-kind files, each in a process with capped memory and time. Linux only.

    python -m tests.benchmarks.bad_input

Only faults are listed: anything but a result or a refusal, and any line on standard error.
"""

import os
import resource
import shutil
import signal
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
import segno

from kiosk.capture.card_reader import read_qr_code
from kiosk.capture.sources import Video
from kiosk.cli.terminal import silence_native_libraries
from kiosk.desk import exchange, importing, safekeeping
from kiosk.desk.practice import draw
from kiosk.errors import Refusal
from kiosk.evaluation.bench_register import PASSPHRASE, sign_in
from kiosk.evaluation.manifest import read_pictures
from kiosk.identity.modalities import modality_of
from kiosk.images import read_image, write_image
from kiosk.immunisation.loading import load_schedule
from kiosk.positions import Position, Trait
from kiosk.register.programme import read_invitation
from kiosk.reports.card_code import read_card_code
from kiosk.reports.dhis2_export import SAMPLE_MAPPING, read_mapping
from kiosk.resources import ASSETS
from tests.benchmarks.clinic import copy_of_bench, line_list
from tests.desk.workbooks import LINE_LIST, with_cell
from tests.test_images import oversized_png

MEMORY_BYTES, SECONDS = 2 * 10**9, 20
HUGE_BYTES = 20 * 10**9  # sparse, so it takes no room


def good_files(folder, into):
    for suffix in ".png", ".jpg", ".tif":
        write_image(into / f"photo{suffix}", draw(0, Position.LEFT_THUMB))
    write_video(into / "video.avi", draw(0, Position.LEFT_THUMB))
    line_list(into)
    shutil.copy(LINE_LIST, into)
    shutil.copy(ASSETS / "schedules" / "india.toml", into)
    shutil.copy(SAMPLE_MAPPING, into)
    with sign_in(folder / "register") as desk:
        exchange.invite(desk, into / "a.invitation")
        exchange.send(desk, into / "a.exchange")
        safekeeping.back_up(desk, into / "a.backup")
    return list(into.iterdir())


def write_video(path, frame):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 25, frame.shape[1::-1])
    writer.write(frame)
    writer.release()


def bad_files(folder):
    (into := folder / "files").mkdir()
    for good in good_files(folder, into):
        data = good.read_bytes()
        good.with_stem(f"cut {good.stem}").write_bytes(data[: len(data) // 2])
        with good.with_stem(f"huge {good.stem}").open("wb") as file:
            file.write(data)
            file.truncate(HUGE_BYTES)
    (into / "folder").mkdir()
    os.mkfifo(into / "pipe")
    made = {
        "empty": b"",
        "noise": np.random.default_rng(0).bytes(10**6),
        "900 megapixels.png": oversized_png(),
        "one line.csv": b"name,born," * 9_000_000,
        "blank lines.csv": b"name,born\n" + b"\n" * 90_000_000,
        "nested.toml": b"a = " + b"[" * 90_000,
        "far cell.xlsx": with_cell("XFD1048576"),
        "far row.xlsx": with_cell("Z1048576"),
        "packed.xlsx": with_cell("A20", "x" * 10**9),
    }
    for name, data in made.items():
        (into / name).write_bytes(data)
    write_image(into / "110 megapixels.png", np.zeros((10_000, 11_000, 3), np.uint8))
    write_image(into / "one row.png", np.zeros((1, 60_000), np.uint8))
    write_video(into / "250 megapixels.avi", np.zeros((16_000, 16_000, 3), np.uint8))
    for name, text in {"long": "IIK1/" + "A" * 24 + "/X/BCG:X" + ".X" * 900, "foreign": bytes(range(256))}.items():
        segno.make_qr(text).save(into / f"{name} code.png", scale=6)
    return sorted(into.iterdir())


def readers(folder):
    def at_desk(read):
        def run(path):
            with sign_in(folder / "register") as desk:
                read(desk, path)

        return run

    def restore(path):
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            safekeeping.restore(path, Path(scratch, "register"), None, PASSPHRASE)

    return {
        "picture": lambda path: [modality_of(trait).extract(read_image(path)) for trait in Trait],
        "QR code": lambda path: read_card_code(read_qr_code(read_image(path))),
        "video": lambda path: Video(path).read(),
        "line list": at_desk(importing.preview_import),
        "manifest": read_pictures,
        "schedule": load_schedule,
        "DHIS2 mapping": read_mapping,
        "exchange file": at_desk(exchange.receive),
        "invitation": lambda path: read_invitation(path, "WRONG"),
        "backup": restore,
    }


def capped(read, path):
    """The fault if there was one, the seconds taken, and the peak memory in MB."""
    with tempfile.TemporaryFile() as errors:
        began = time.perf_counter()
        if (child := os.fork()) == 0:
            os.dup2(errors.fileno(), sys.stderr.fileno())
            silence_native_libraries()
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
            signal.alarm(SECONDS)
            try:
                with suppress(Refusal):
                    read(path)
            except BaseException as error:
                print(repr(error), file=sys.stderr, flush=True)
            os._exit(0)
        _, status, usage = os.wait4(child, 0)
        errors.seek(0)
        fault = signal.strsignal(os.WTERMSIG(status)) if status else errors.read(150).decode().strip()
    return fault, time.perf_counter() - began, usage.ru_maxrss // 1000


def main():
    cv2.setNumThreads(0)  # its threads would not survive a fork
    with copy_of_bench(100) as folder:
        files, reading = bad_files(folder), readers(folder)
        reading["picture"](folder / "files" / "photo.png")  # loads the models once, for all the processes
        for name, read in reading.items():
            faults, seconds, megabytes = zip(*(capped(read, path) for path in files), strict=True)
            slowest = files[int(np.argmax(seconds))].name
            print(f"{name}: {len(files)} files, at most {max(megabytes)} MB and {max(seconds):.1f} s ({slowest})")
            for path, fault in zip(files, faults, strict=True):
                if fault:
                    print(f"  FAULT with {path.name}: {fault}", flush=True)


if __name__ == "__main__":
    main()
