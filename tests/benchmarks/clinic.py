"""What the timed rehearsals share: a copy of the bench's register, new babies, and files from another desk."""

import csv
import os
import shutil
import tempfile
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from kiosk.cli.bench import BENCH_FOLDER
from kiosk.desk import consent, enrolling, exchange
from kiosk.desk.practice import draw
from kiosk.evaluation import bench_register
from kiosk.evaluation.bench_register import PASSPHRASE
from kiosk.images import write_image
from kiosk.register.events import Carer, Details
from kiosk.register.operators import new_recovery_key
from kiosk.synthetic.families import families

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

NEW_BABY = 7_000  # no test or recipe draws from here on
OTHER_DESKS_FIRST = 2 * 10**7
DAYS_CHILDREN = 300
LISTED_CHILDREN = 1000


@contextmanager
def copy_of_bench(children):
    """A folder that holds `register`, and has room for whatever the rehearsal writes."""
    kept = BENCH_FOLDER / f"{children}-children"
    bench_register.build(kept, children)
    with tempfile.TemporaryDirectory(dir=BENCH_FOLDER) as scratch:
        shutil.copytree(kept, Path(scratch, "register"))
        os.sync()
        yield Path(scratch)


def photo(folder, baby, position, visit):
    write_image(path := folder / f"{baby}-{position}-{visit}.jpg", draw(baby, position, visit))
    return path


def another_desks_day(folder):
    """An exchange file of a day's children, each with four fingers and two eyes."""
    with bench_register.sign_in(folder / "register") as desk:
        code = exchange.invite(desk, invitation := folder / "b.invitation")
    agreed = consent.answered(biometrics=True, sharing=False)
    with exchange.join(invitation, code, folder / "b", "Desk B", "Omar", PASSPHRASE, new_recovery_key()) as other:
        with other.register.vault.writing():
            for number, family in enumerate(families(DAYS_CHILDREN, other.today, seed=1), OTHER_DESKS_FIRST):
                details = Details(name=family.name, born=family.born, carers=(Carer(family.carer),))
                captures = bench_register.made_captures(number)
                enrolling.enrol(other, details, agreed, captures, reviewed=enrolling.Review())
        exchange.send(other, path := folder / "b.exchange")
    return path


def line_list(folder):
    rows = [(one.name, one.born, one.carer, one.place) for one in families(LISTED_CHILDREN, date.today(), seed=2)]
    with (path := folder / "list.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("name", "born", "carer", "place"), *rows])
    return path
