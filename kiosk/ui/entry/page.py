"""The look of the screens that show no records."""

from PySide6.QtWidgets import QFrame

from kiosk import __version__
from kiosk.ui.kit.layouts import add, boxed, column, row
from kiosk.ui.kit.widgets import label, picture
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell

WIDTH_PX = 700


class EntryPage(Screen):
    """Fill `body` and `footer` as on any screen. They sit together in the middle, beside the product's name."""

    def __init__(self, shell: Shell, title: str, text: str = "") -> None:
        super().__init__(shell, title)
        self.text = label(text, "muted")
        add(self.body, self.text)
        self.text.setVisible(bool(text))
        self.page.setStretchFactor(self.body, 0)
        self.page.setSpacing(14)
        self.page.insertStretch(0, 1)
        self.page.addStretch(1)
        form = boxed(self.page)
        form.setMaximumWidth(WIDTH_PX)
        self.setLayout(row((self._brand(), 3), (row(None, (form, 20), None), 6), spacing=0))

    def _brand(self) -> QFrame:
        panel = QFrame()
        panel.setObjectName("brand")
        name = label("Infant ID Kiosk", "display")
        purpose = label(self.tr("Find a baby's vaccinations by finger or eye, even when the card is lost."), "large")
        promise = label(self.tr("Works without a network. Records stay encrypted on this stick."))
        version = label(self.tr("Version {number}").format(number=__version__))
        mark = row(picture("finger", "paper", 84), None)
        panel.setLayout(column(None, mark, name, purpose, None, promise, version, spacing=14, margin=44))
        return panel
