"""A layer over a widget, which keeps the mouse and the keyboard to itself."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QWidget
from shiboken6 import isValid

SWALLOWED = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.Wheel, QEvent.Type.KeyPress)


class Overlay(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self._had_focus: QWidget | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        over.installEventFilter(self)
        self.hide()

    def lay(self) -> None:
        self._had_focus = self._over.focusWidget()
        self.setGeometry(self._over.rect())
        self.show()
        self.raise_()
        self.setFocus()

    def lift(self) -> None:
        focus = self.window().focusWidget()
        held_focus = focus is None or focus is self or self.isAncestorOf(focus)
        if held_focus and self._had_focus and isValid(self._had_focus) and self._had_focus.isVisible():
            self._had_focus.setFocus()
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._over.rect())
        return False

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in SWALLOWED or event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return handled

    def focusNextPrevChild(self, forward: bool) -> bool:
        move_focus(self, forward)
        return True


def move_focus(within: QWidget, forward: bool) -> None:
    """What Tab does. It follows the layouts, and not the order in which widgets happened to be made."""
    stops, focus = tab_stops(within), within.window().focusWidget()
    if focus in stops:
        target = stops[(stops.index(focus) + (1 if forward else -1)) % len(stops)]
    else:
        target = [*(tab_stops(focus) if focus else []), *stops, within][0]
    target.setFocus(Qt.FocusReason.TabFocusReason)
    for area in within.findChildren(QScrollArea):
        if area.isAncestorOf(target):
            area.ensureWidgetVisible(target)


def tab_stops(widget: QWidget) -> list[QWidget]:
    """What the Tab key can reach inside a widget, in the order of its layouts."""
    stops: list[QWidget] = []
    for child in _laid_out(widget.layout()) or widget.children():
        if isinstance(child, QWidget) and not child.isWindow() and child.isEnabled() and child.isVisibleTo(widget):
            takes_tab = child.focusPolicy() & Qt.FocusPolicy.TabFocus and not child.focusProxy()
            stops += [child] if takes_tab else tab_stops(child)
    return stops


def _laid_out(layout: QLayout | None) -> list[QWidget]:
    widgets: list[QWidget] = []
    for item in filter(None, map(layout.itemAt, range(layout.count())) if layout else ()):
        widgets += [widget] if (widget := item.widget()) else _laid_out(item.layout())
    return widgets
