"""Visit after visit in one window, to see that memory, threads and open files stay flat.

    python -m tests.benchmarks.long_day [--visits 1000]

Four visits in five find a child by finger, confirm her, and save and undo her doses. The fifth enrols a new one.
"""

import argparse

import psutil
from PySide6.QtCore import QObject

from kiosk.evaluation.bench_register import DRAWN, PASSPHRASE, sign_in
from kiosk.positions import Position
from kiosk.register.register import undoing
from kiosk.ui.app import start_window
from tests.benchmarks.clinic import copy_of_bench, photo
from tests.benchmarks.window import await_button, give_all_due
from tests.ui.driving import fill, press, settle
from tests.ui.front.babies import agree, drop
from tests.ui.office.steps import visit

CHILDREN = 100
REPORTS = 10


def forget_doses(register):
    """So that something is due for each of the drawn children."""
    with sign_in(register) as desk:
        for child in list(desk.register.children())[:DRAWN]:
            desk.register.record(*map(undoing, child.doses))


def return_visit(shell, picture):
    press(shell, "Find a child")
    drop(shell, picture)
    await_button(shell, "Show the names")
    press(shell, "Show the names")
    press(shell, "Yes, this is the child")
    give_all_due(shell)
    press(shell, "Undo")


def first_visit(shell, number):
    press(shell, "Enrol a child")
    agree(shell, biometrics=False)
    fill(shell, "Child's name", f"Zawadi {number}")
    fill(shell, "Date of birth", "6 weeks")
    press(shell, "Next")
    press(shell, "Save")
    give_all_due(shell)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--visits", type=int, default=1000)
    visits, process = parser.parse_args().visits, psutil.Process()
    with copy_of_bench(CHILDREN) as folder:
        pictures = [photo(folder, baby, Position.LEFT_THUMB, 1) for baby in range(DRAWN)]
        forget_doses(folder / "register")
        shell = start_window(folder / "register")
        try:
            settle(shell)
            fill(shell, "Passphrase", PASSPHRASE)
            press(shell, "Sign in")
            for number in range(1, visits + 1):
                return_visit(shell, pictures[number // 5 % DRAWN]) if number % 5 else first_visit(shell, number)
                visit(shell, "home")
                if number % (visits // REPORTS) == 0:
                    print(
                        f"{number:5} visits: {process.memory_info().rss / 1e6:.0f} MB, {process.num_threads()} threads,"
                        f" {process.num_fds()} files, {len(shell.findChildren(QObject))} Qt objects",
                        flush=True,
                    )
        finally:
            shell.quit()


if __name__ == "__main__":
    main()
