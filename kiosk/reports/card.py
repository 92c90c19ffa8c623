"""The child's card: who they are, what they have had and when to come back. It holds nothing biometric."""

import segno
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPageSize, QPainterPath

from kiosk.immunisation.forecast import Status
from kiosk.register.child import Child
from kiosk.register.events import DoseSource
from kiosk.reports.card_code import CardCode, write_card_code
from kiosk.reports.pages import CENTRE, DOTS_PER_MM, HEADING, NOTE, Column, Destination, Pages, Style, pdf
from kiosk.reports.timeline import GivenDose, Timeline
from kiosk.reports.wording import (
    as_typed,
    birth_in_words,
    carers_in_words,
    day_in_words,
    sex_in_words,
    translate,
    verdict_in_words,
)

QR_SIDE = 44 * DOTS_PER_MM


def write_card(to: Destination, child: Child, name: str, number: str, timeline: Timeline, footer: str) -> None:
    with pdf(to, footer, QPageSize.PageSizeId.A5) as pages:
        _head(pages, child, name, number, timeline)
        _next_visit(pages, timeline)
        pages.heading(translate("documents", "Vaccines"))
        columns = [
            Column(translate("documents", "Dose"), 1.1),
            Column(translate("documents", "Given on"), 1.1),
            Column(translate("documents", "Lot"), 0.9),
            Column(translate("documents", "Notes"), 1.9),
        ]
        rows = [[dose.label, day_in_words(dose.dose.on), dose.dose.lot, _remarks(dose)] for dose in timeline.given]
        due = translate("documents", "Due {date}")
        rows += [  # left blank, for a clinic with only a pen
            [dose.label, "", "", due.format(date=day_in_words(dose.appointment))]
            for dose in timeline.planned
            if dose.status is not Status.EXPIRED
        ]
        pages.table(columns, rows, points=7.5)


def _head(pages: Pages, child: Child, name: str, number: str, timeline: Timeline) -> None:
    details, top, beside = child.details, pages.top, pages.width - QR_SIDE - 2 * DOTS_PER_MM
    code = CardCode(child.id, details.born, details.born_estimated, tuple(given.dose for given in timeline.given))
    _draw_qr(pages, pages.box(pages.width - QR_SIDE, QR_SIDE, QR_SIDE), write_card_code(code))
    pages.top += QR_SIDE
    pages.write(pages.box(pages.width - QR_SIDE, QR_SIDE, 60), as_typed(number), Style(12, bold=True, align=CENTRE))
    pages.top = top
    pages.text(translate("documents", "Vaccination card"), HEADING, beside)
    pages.text(name, Style(14, bold=True), beside)
    born = translate("documents", "Born: {date}").format(date=birth_in_words(details.born, details.born_estimated))
    pages.text(" · ".join(filter(None, (sex_in_words(details.sex), born))), width=beside)
    place = "" if details.protected else details.place
    for title, value in (
        (translate("documents", "Carer"), carers_in_words(details)),
        (translate("documents", "Place"), place),
    ):
        if value:
            pages.text(title, NOTE, beside)
            pages.text(value, width=beside)
    pages.top = max(pages.top, top + QR_SIDE + 60)


def _next_visit(pages: Pages, timeline: Timeline) -> None:
    if due := timeline.due:
        line = translate("documents", "Due now: {doses}").format(doses=", ".join(dose.label for dose in due))
    elif timeline.next_visit:
        line = translate("documents", "Come back on {date}").format(
            date=day_in_words(timeline.next_visit, "dddd d MMMM yyyy")
        )
    else:
        return
    pages.text(line, Style(11, bold=True))


def _remarks(given: GivenDose) -> str:
    sources = {
        DoseSource.HERE: given.site,
        DoseSource.CARD: translate("documents", "from a card"),
        DoseSource.RECALL: translate("documents", "carer's recall"),
        DoseSource.IMPORT: translate("documents", "from a register"),
    }
    return verdict_in_words(given.verdict) or sources[given.dose.source]


def _draw_qr(pages: Pages, box: QRectF, text: str) -> None:
    rows = list(segno.make_qr(text, error="m").matrix_iter(border=4))
    side, modules = box.width() / len(rows), QPainterPath()
    for y, row in enumerate(rows):
        for x in (x for x, dark in enumerate(row) if dark):
            modules.addRect(box.left() + x * side, box.top() + y * side, side, side)
    pages.painter.fillPath(modules, QColor("black"))
