"""A clinic day in the window, with every action timed.

    python -m tests.benchmarks.window [--children 10000]

Each line gives the wait from the tap to the answer, and the longest that the window was frozen meanwhile.
"""

import argparse
import time
from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication

from kiosk.desk import exchange
from kiosk.evaluation.bench_register import PASSPHRASE
from kiosk.positions import FINGERS
from kiosk.ui.app import start_window
from kiosk.ui.office import printing
from kiosk.ui.shell import all_routes
from tests.benchmarks.clinic import NEW_BABY, another_desks_day, copy_of_bench, line_list, photo
from tests.ui import driving
from tests.ui.driving import fill, front, named, press, settle, wait_until
from tests.ui.front.babies import agree, drop
from tests.ui.office.steps import look_for, open_file, save_as, visit
from tests.ui.office.test_fitting import ABOUT_A_CHILD

driving.PATIENCE_S = 1800
printing.printers = list  # asking for the computer's own would talk to its print server


class Stopwatch:
    def __init__(self):
        self._beat_at, self._frozen_s = time.perf_counter(), 0.0
        self._heart = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._heart.timeout.connect(self._beat)
        self._heart.start()

    @contextmanager
    def __call__(self, action):
        began = self._beat_at = time.perf_counter()
        self._frozen_s = 0.0
        yield
        QApplication.processEvents()
        self._beat()
        print(f"{action:34}{time.perf_counter() - began:8.2f} s{1000 * self._frozen_s:6.0f} ms frozen", flush=True)

    def _beat(self):
        now = time.perf_counter()
        self._beat_at, self._frozen_s = now, max(self._frozen_s, now - self._beat_at)


def await_button(shell, name):
    wait_until(lambda: named(shell, QAbstractButton, name) and not shell.busy.isVisible(), lambda: driving.words(shell))


def give_all_due(shell):
    buttons = front(shell).findChildren(QAbstractButton)
    press(shell, next(button.accessibleName() for button in buttons if "Save as given" in button.text()))


def sign_in(shell, timed):
    with timed("load the matchers, unwatched"):
        settle(shell)
    fill(shell, "Passphrase", PASSPHRASE)
    with timed("sign in"):
        named(shell, QAbstractButton, "Sign in")[0].click()
        wait_until(lambda: shell.signed_in)
    with timed("load the indexes, unwatched"):
        settle(shell)


def enrol(shell, timed, folder):
    photos = [photo(folder, NEW_BABY, position, 0) for position in FINGERS]
    with timed("find: open"):
        press(shell, "Find a child")
    with timed("find: two photos of a stranger"):
        drop(shell, *photos[:2])
        await_button(shell, "Enrol as a new child")
    with timed("enrol: open"):
        press(shell, "Enrol as a new child")
    with timed("enrol: consent"):
        agree(shell)
    fill(shell, "Child's name", "Nyakuoth Gatluak")
    fill(shell, "Date of birth", "10 weeks")
    with timed("enrol: details"):
        press(shell, "Next")
    with timed("enrol: two more photos"):
        drop(shell, *photos[2:])
        wait_until(lambda: len(front(shell).captures()) == len(FINGERS))
    with timed("enrol: search for duplicates"):
        press(shell, "Next")
    with timed("enrol: save"):
        press(shell, "Save")
    return front(shell).child


def come_back(shell, timed, folder, child):
    later = photo(folder, NEW_BABY, FINGERS[0], 1)
    with timed("home"):
        visit(shell, "home")
    press(shell, "Find a child")
    with timed("find: a photo of a known child"):
        drop(shell, later)
        await_button(shell, "Show the names")
    press(shell, "Show the names")
    with timed("find: confirm"):
        press(shell, "Yes, this is the child")
    with timed("save the doses"):
        give_all_due(shell)
    press(shell, "Print card")
    press(shell, "Save as PDF")
    with timed("save the card"):
        save_as(shell, folder / "card.pdf")
    visit(shell, "swap_check", child=child)
    with timed("swap check"):
        drop(shell, later)
        wait_until(lambda: "This is the baby on this record" in driving.words(shell))
    visit(shell, "search")
    for text in "m", "niakuot", "fatima yusuf", "محمد", "0712":
        with timed(f"type {text!a}"[:32]):
            look_for(shell, text)


def look_round(shell, timed, child):
    for name in (name for name in all_routes() if name not in ("conflict", "add_captures")):
        with timed(f"open {name}"):
            visit(shell, name, **{"child": child} if name in ABOUT_A_CHILD else {})
    visit(shell, "reports")
    for pane in "Monthly report", "Overdue children":
        with timed(pane.lower()):
            press(shell, pane)
    press(shell, "Print")
    press(shell, "Save as PDF")
    with timed("save the overdue list"):
        save_as(shell, shell.folder.with_name("overdue.pdf"))


def close_the_day(shell, timed, folder):
    for span, name in ("Only today's changes", "today"), ("Every child", "everyone"):
        visit(shell, "exchange")
        for button in "Send", span, "Continue":
            press(shell, button)
        with timed(f"send {name}"):
            save_as(shell, folder / name)
        (folder / f"{name}.exchange").unlink()
    visit(shell, "export")
    press(shell, "Export")
    with timed("export as CSV"):
        save_as(shell, folder / "export")
    visit(shell, "backup")
    with timed("check the register"):
        press(shell, "Check the register")
    press(shell, "Back up now")
    with timed("back up"):
        save_as(shell, folder / "tonight")
    (folder / "tonight.backup").unlink()


def take_in(shell, timed, listed, days_file):
    visit(shell, "import")
    press(shell, "Choose the list")
    with timed("preview 1,000 rows"):
        open_file(shell, listed)
    with timed("import 1,000 rows"):
        press(shell, "Import")
    screen = visit(shell, "exchange")
    press(shell, "Receive")
    fill(shell, "File name", str(days_file))
    with timed("receive 300 children"):
        named(shell, QAbstractButton, "Open")[0].click()
        wait_until(lambda: "Received" in screen.notice.text())
    waiting = len(exchange.unsearched(shell.desk))
    with timed("search 20 of them, unwatched"):
        checked_at = time.monotonic()
        while len(exchange.unsearched(shell.desk)) == waiting:
            wait_until(lambda since=checked_at: time.monotonic() > since + 0.1)
            checked_at = time.monotonic()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--children", type=int, default=10_000)
    with copy_of_bench(parser.parse_args().children) as folder:
        listed, days_file = line_list(folder), another_desks_day(folder)
        shell, timed = start_window(folder / "register"), Stopwatch()
        try:
            sign_in(shell, timed)
            child = enrol(shell, timed, folder)
            come_back(shell, timed, folder, child)
            look_round(shell, timed, child)
            close_the_day(shell, timed, folder)
            take_in(shell, timed, listed, days_file)
        finally:
            shell.quit()


if __name__ == "__main__":
    main()
