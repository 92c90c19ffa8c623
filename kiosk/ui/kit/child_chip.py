"""A child in a line or two, the same on every screen."""

from datetime import date

from dateutil.relativedelta import relativedelta
from PySide6.QtWidgets import QApplication, QWidget

from kiosk.desk import details
from kiosk.desk.card_number import card_number
from kiosk.register.child import Child
from kiosk.register.events import Details, Relation, Status
from kiosk.reports.wording import birth_in_words, sex_in_words
from kiosk.ui.kit.layouts import column, row
from kiosk.ui.kit.widgets import label, picture, pill
from kiosk.ui.language import isolated, translate
from kiosk.ui.theme import Tone


def name_of(child: Details) -> str:
    return details.label(child, lambda text: translate("labels", text))


def age_in_words(born: date | None, today: date) -> str:
    """In units that never need a singular, which keeps translation simple."""
    if born is None or born > today:
        return ""
    days, age = (today - born).days, relativedelta(today, born)
    if days < 2:
        return translate("child", "Newborn")
    if days < 14:
        return translate("child", "{count} days").format(count=days)
    if age.years == 0 and age.months < 4:
        return translate("child", "{count} weeks").format(count=days // 7)
    if age.years < 2:
        return translate("child", "{count} months").format(count=12 * age.years + age.months)
    return translate("child", "{count} years").format(count=age.years)


def listed(*parts: str) -> str:
    """Each part keeps its own direction, so that an Arabic name does not shuffle its neighbours."""
    mark = "\u200f" if QApplication.isRightToLeft() else "\u200e"
    return mark + "  ·  ".join(isolated(part) for part in parts if part) if any(parts) else ""


def card_in_words(child: Child) -> str:
    number = card_number(child.id).replace(" ", "\N{NO-BREAK SPACE}")
    return translate("child", "Card {number}").format(number=f"\u2066{number}\u2069")


class ChildChip(QWidget):
    """An `anonymous` chip shows nothing that the nurse is about to ask the carer."""

    def __init__(self, child: Child, today: date, *, anonymous: bool = False, large: bool = False) -> None:
        super().__init__()
        about = child.details
        avatar = picture("baby", size_px=30)
        avatar.setObjectName("avatar")
        avatar.setFixedSize(48, 48)
        sex, age = sex_in_words(about.sex), age_in_words(about.born, today)
        if anonymous:
            name = listed(sex or self.tr("Child"), age)
            lines = [self.tr("Enrolled at {site}").format(site=isolated(child.site))]
        else:
            name = name_of(about)
            born = birth_in_words(about.born, about.born_estimated) if about.born else ""
            carers = (carer.name for carer in about.carers[:2])
            lines = [
                listed(sex, age, born),
                listed(*carers, "" if about.protected else about.place, card_in_words(child)),
            ]
        heading = label(name, "title" if large else "heading")
        words = column(heading, *(label(line, "muted") for line in lines if line), spacing=0)
        self.setLayout(row(avatar, (words, 1), *self._flags(child)))

    def _flags(self, child: Child) -> list[QWidget]:
        flags = [
            (bool(child.details.birth_order or child.related(Relation.TWIN)), self.tr("Twin"), Tone.WARNING),
            (child.details.status is Status.MOVED, self.tr("Moved away"), None),
            (child.details.status is Status.DECEASED, self.tr("Deceased"), Tone.DANGER),
            (child.details.protected, self.tr("Child protection"), Tone.DANGER),
        ]
        return [pill(text, tone) for raised, text, tone in flags if raised]
