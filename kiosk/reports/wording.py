"""Words and dates for documents, in the language that the window has installed."""

from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from kiosk.immunisation.counting import Verdict
from kiosk.register.events import Details, Sex

translate = QCoreApplication.translate


def day_in_words(day: date | None, pattern: str = "d MMM yyyy") -> str:
    """The month is a word, which no reader can take for the day."""
    if day is None:
        return translate("documents", "Date unknown")
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def birth_in_words(born: date | None, estimated: bool) -> str:
    day = day_in_words(born)
    return translate("documents", "{date} (estimated)").format(date=day) if estimated and born else day


def sex_in_words(sex: Sex | None) -> str:
    return {Sex.FEMALE: translate("documents", "Girl"), Sex.MALE: translate("documents", "Boy"), None: ""}[sex]


def verdict_in_words(verdict: Verdict | None) -> str:
    """Empty for a dose that counts."""
    remarks: dict[Verdict | None, str] = {
        Verdict.TOO_EARLY: translate("documents", "too early, does not count"),
        Verdict.EXTRA: translate("documents", "outside the schedule"),
        Verdict.CAMPAIGN: translate("documents", "campaign"),
    }
    return remarks.get(verdict, "")


def reason_in_words(reason: str) -> str:
    """Why a vaccine was not given."""
    reasons = {
        "stock_out": translate("documents", "Out of stock"),
        "ill": translate("documents", "Child is ill"),
        "refused": translate("documents", "Carer refused"),
        "contraindicated": translate("documents", "Contraindicated"),
    }
    return reasons.get(reason, reason)


def carers_in_words(details: Details) -> str:
    """One to a line. A protected child's carers are listed without their phones."""
    lines = ((carer.name, "" if details.protected else as_typed(carer.phone)) for carer in details.carers)
    return "\n".join(" · ".join(filter(None, line)) for line in lines if any(line))


def as_typed(digits: str) -> str:
    """Keeps the groups of a phone or card number in order beside Arabic."""
    return digits and f"\N{LEFT-TO-RIGHT ISOLATE}{digits}\N{POP DIRECTIONAL ISOLATE}"


def printed_by(site: str, day: date) -> str:
    return translate("documents", "Printed on {date} at {site}").format(date=day_in_words(day), site=site)
