"""A read-only table that words only the rows in view, so that 100,000 cost no more than ten."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from kiosk.ui.screen import ENTER

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex

LINE_PX, PADDING_PX = 32, 10  # a line of Noto Sans Arabic, the tallest of the fonts
TOP = QModelIndex()


class Table(QTableView, Generic[Row]):
    """`columns` are titles with their shares of the width. A tap or Enter on a row calls `chosen`."""

    def __init__(
        self,
        columns: Mapping[str, float],
        cells: Callable[[Row], Sequence[str]],
        empty: str = "",
        chosen: Callable[[Row], object] | None = None,
        lines: int = 1,
    ) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self.titles, self.cells, self._empty, self._chosen = list(columns), cells, empty, chosen
        self._shares = list(columns.values())
        self._model = _Model(self)
        self.setModel(self._model)
        self.setShowGrid(False)
        self.setWordWrap(lines > 1)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(LINE_PX * lines + PADDING_PX)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        self.clicked.connect(self._choose)
        if chosen:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_rows(self, rows: Sequence[Row]) -> None:
        self._model.beginResetModel()
        self.rows = rows
        self._model.endResetModel()
        self._share_width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self._chosen and self.currentIndex().isValid():
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self._empty)

    def _share_width(self) -> None:
        for column, share in enumerate(self._shares):
            self.setColumnWidth(column, int(self.viewport().width() * share / sum(self._shares)))

    def _choose(self, index: QModelIndex) -> None:
        if self._chosen:
            self._chosen(self.rows[index.row()])


class _Model(QAbstractTableModel):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table

    def rowCount(self, parent: Index = TOP) -> int:
        return len(self._table.rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return len(self._table.titles)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return self._table.cells(self._table.rows[index.row()])[index.column()]

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        is_title = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self._table.titles[section] if is_title else None
