"""Steps that the office's tasks share."""

from datetime import timedelta

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from kiosk.desk import exchange
from kiosk.register.events import Carer, Sex
from kiosk.ui.office.finder import Finder
from tests.conftest import add_child
from tests.ui.driving import fill, front, named, press, settle, wait_until

INVISIBLE = dict.fromkeys(map(ord, "\u200e\u200f\u2066\u2068\u2069"))


def baby(desk, *bodies, weeks=6, **details):
    usual = {
        "name": "Neema Okello",
        "sex": Sex.FEMALE,
        "born": desk.today - timedelta(weeks=weeks),
        "carers": (Carer("Grace Okello", "mother", "0712 345678"),),
        "place": "Riverside",
    }
    return add_child(desk, *bodies, **usual | details)


def visit(shell, screen, **arguments):
    shell.start(screen, **arguments)
    settle(shell)
    return shell.screen_on_show()


def doses(desk, child):
    return {fact.body.vaccine: fact.body for fact in desk.register.child(child.id).doses}


def cells(table):
    model = table.model()
    return [
        [model.index(row, column).data().translate(INVISIBLE) for column in range(model.columnCount())]
        for row in range(model.rowCount())
    ]


def tap_row(shell, table, text):
    number = next(number for number, row in enumerate(cells(table)) if any(text in cell for cell in row))
    place = table.visualRect(table.model().index(number, 0)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    settle(shell)


def pick(shell, menu, text):
    menu = named(shell, QComboBox, menu)[0] if isinstance(menu, str) else menu
    assert menu.findText(text) >= 0
    menu.setCurrentText(text)
    settle(shell)


def look_for(shell, text):
    fill(shell, "Search", text)
    wait_until(lambda: not front(shell).findChild(Finder).pause.isActive())
    settle(shell)


def save_as(shell, path):
    fill(shell, "File name", str(path))
    press(shell, "Save")


def open_file(shell, path):
    fill(shell, "File name", str(path))
    press(shell, "Open")


def carry(sender, receiver, folder):
    exchange.send(sender, folder / "carried.exchange")
    exchange.receive(receiver, folder / "carried.exchange")
