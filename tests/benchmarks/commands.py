"""Every command, each timed from the start of its own process.

python -m tests.benchmarks.commands [--children 10000]
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time

from kiosk.cli.app import command_names
from kiosk.evaluation.bench_register import PASSPHRASE, child_id
from kiosk.positions import Position
from tests.benchmarks.clinic import NEW_BABY, another_desks_day, copy_of_bench, line_list, photo

NEW_PASSPHRASE = "meadow anchor violin pepper"


class Terminal:
    def __init__(self, folder):
        self.folder, self.untimed = folder, set(command_names()) - {"bench"}
        self.environment = os.environ | {"KIOSK_PASSPHRASE": PASSPHRASE, "KIOSK_NEW_PASSPHRASE": NEW_PASSPHRASE}

    def __call__(self, line, *more):
        words, began = [*line.split(), *map(str, more)], time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-m", "kiosk", *words, *["--json"] * (line != "--help")],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
        )
        print(f"{line.replace(' register', ''):44}{time.perf_counter() - began:8.2f} s", flush=True)
        assert done.returncode == 0, done.stderr.decode()
        self.untimed.discard(words[0])
        return json.loads(done.stdout) if line != "--help" else None


def images(folder, visit, positions=Position):
    return [f"--image={position}={photo(folder, NEW_BABY, position, visit)}" for position in positions]


def at_the_desk(kiosk, folder):
    first, later = images(folder, 0), images(folder, 1)
    child = kiosk("enrol register --consent", "--name=Nyakuoth", "--born=10 weeks", *first[:5])["child"]
    kiosk("add-images register", child, first[5])
    assert kiosk("identify register", later[0])["candidates"][0]["child"] == child
    kiosk("verify register", child, later[0])
    kiosk("search register niakuot")
    kiosk("list register")
    kiosk("show register", child)
    kiosk("edit register", child, "--place=Hilltop")
    kiosk("dose register", child, "penta")
    kiosk("undo-dose register", child, "penta")
    kiosk("due --born 2026-03-01")
    kiosk("schedule register")
    kiosk("card register", child, "card.pdf")
    for document in "tally", "report", "overdue":
        kiosk(f"{document} register", f"{document}.pdf")
    kiosk("duplicates register")
    kiosk("link register", child_id(9), child)
    kiosk("unlink register", child)
    kiosk("different register", child_id(9), child)
    kiosk("withdraw register", child)
    kiosk("erase register --yes", child)


def in_the_office(kiosk, folder):
    key = kiosk("init new", "--site=North", "--operator=Amina")["recovery_key"]
    code = kiosk("invite register c.invitation")["code"]
    kiosk("join c.invitation c", f"--code={code}", "--site=C", "--operator=Omar")
    kiosk("send register today.exchange --days 1")
    kiosk("send register all.exchange")
    (folder / "all.exchange").unlink()
    kiosk("receive register", another_desks_day(folder))
    kiosk("import register", line_list(folder))
    for format in "csv", "fhir", "dhis2":
        kiosk(f"export register --format {format}", f"export.{format}")
    kiosk("check register")
    kiosk("backup register a.backup")
    kiosk("restore a.backup restored")
    (folder / "a.backup").unlink()
    shutil.rmtree(folder / "restored")
    kiosk("audit register")
    kiosk("add-operator register Omar")
    kiosk("operators register")
    kiosk("set-passphrase register Omar")
    kiosk("disable-operator register Omar")
    kiosk("new-recovery-key register")
    kiosk("rotate-keys register")
    kiosk.environment["KIOSK_RECOVERY_KEY"] = key
    kiosk("recover new Amina")


def in_the_workshop(kiosk, folder):
    kiosk("--help")
    kiosk("doctor")
    kiosk("inspect --modality finger", photo(folder, NEW_BABY, Position.LEFT_THUMB, 2))
    kiosk("synthesise eyes --modality iris --identities 10")
    kiosk("evaluate eyes --modality iris")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--children", type=int, default=10_000)
    with copy_of_bench(parser.parse_args().children) as folder:
        kiosk = Terminal(folder)
        for work in in_the_workshop, at_the_desk, in_the_office:
            work(kiosk, folder)
        assert not kiosk.untimed, kiosk.untimed


if __name__ == "__main__":
    main()
