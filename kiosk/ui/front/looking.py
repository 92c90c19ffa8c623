"""What the screens that look for one child share: the camera, the captures so far, and an answer beside them."""

from kiosk.identity.modalities import Capture
from kiosk.images import Image
from kiosk.positions import Position
from kiosk.ui.front.camera_panel import CameraPanel
from kiosk.ui.front.wording import position_in_words
from kiosk.ui.kit.fields import Menu
from kiosk.ui.kit.layouts import Item, add, column, refill, row, scrolling
from kiosk.ui.kit.widgets import label, picture
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone


def headline(icon_name: str, title: str, text: str, tone: Tone) -> Item:
    words = column(label(title, "title", tone), label(text, "large"), spacing=0)
    return row(picture(icon_name, tone, 48), (words, 1), spacing=14, margin=4)


class Looking(Screen):
    """A subclass is told to `weigh` after each capture, and may then `look_for` another."""

    def __init__(self, shell: Shell, title: str) -> None:
        super().__init__(shell, title)
        self.captures: dict[Position, Capture] = {}

    def lay_out(self, baby: int, *, cards: bool = False) -> None:
        self.camera, self._answer = CameraPanel(self, baby, cards=cards), column()
        self.camera.taken.connect(self._keep)
        names: dict[Position | None, str] = {None: self.tr("Take another…")}
        self._positions = Menu(names | {position: position_in_words(position) for position in Position})
        self._positions.setAccessibleName(self.tr("Finger or eye"))
        self._positions.activated.connect(self._choose_position)
        add(self.tools, self._positions)
        add(self.body, (row((self.camera, 1), (scrolling(self._answer), 1), spacing=18), 1))

    def weigh(self) -> None:
        raise NotImplementedError

    def look_for(self, position: Position | None) -> None:
        self._positions.choose(position)
        self.camera.begin(position, list(self.captures.values()))

    def answer(self, *items: Item) -> None:
        self.default = None
        if self.isVisible() and not self.has_sheet:
            self.setFocus()
        refill(self._answer, *items, None)

    def take_focus(self) -> None:
        if self.has_sheet:
            super().take_focus()
        else:
            self.setFocus()

    def leave(self) -> None:
        self.camera.release()
        super().leave()

    def _choose_position(self) -> None:
        self.setFocus()  # the space bar goes back to taking pictures
        self.look_for(self._positions.value())

    def _keep(self, capture: Capture, thumbnail: Image) -> None:
        self.captures[capture.position] = capture
        self._positions.choose(None)
        self.weigh()
