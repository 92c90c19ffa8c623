"""Details, doses and events in the window's language."""

import re
from collections.abc import Collection
from datetime import date
from typing import Any

import msgspec
from anyascii import anyascii

from kiosk.desk.session import Desk
from kiosk.immunisation.schedule import Schedule
from kiosk.register import events
from kiosk.register.events import Details, DoseSource, Event, Relation, Status
from kiosk.reports.wording import as_typed, birth_in_words, day_in_words, reason_in_words, sex_in_words
from kiosk.ui.front.wording import position_in_words, skip_reasons
from kiosk.ui.kit.child_chip import listed
from kiosk.ui.language import isolated, translate


def long_day(day: date) -> str:
    return day_in_words(day, "dddd d MMMM yyyy")


def translate_label(text: str) -> str:
    """The wording of an unnamed baby's label, for documents."""
    return translate("labels", text)


def file_name(desk: Desk, suffix: str) -> str:
    """The site and the day, in letters that every stick accepts."""
    site = "-".join(re.findall("[a-z0-9]+", anyascii(desk.register.site).lower()))[:40]
    return f"{site or 'desk'}-{desk.today}{suffix}"


def yes_or_no(answer: bool) -> str:
    return translate("office", "Yes") if answer else translate("office", "No")


def detail_titles() -> dict[str, str]:
    return {
        "name": translate("office", "Child's name"),
        "aliases": translate("office", "Other names"),
        "sex": translate("office", "Sex"),
        "born": translate("office", "Date of birth"),
        "born_estimated": translate("office", "Date is an estimate"),
        "birth_time": translate("office", "Time of birth"),
        "birth_order": translate("office", "Birth order"),
        "carers": translate("office", "Carers"),
        "place": translate("office", "Village or block"),
        "band": translate("office", "Band number"),
        "status": translate("office", "Status"),
        "protected": translate("office", "Child protection"),
    }


def detail_in_words(details: Details, name: str) -> str:
    """A protected child's place and phones are left out."""
    statuses = {
        Status.ACTIVE: translate("office", "Lives here"),
        Status.MOVED: translate("office", "Moved away"),
        Status.DECEASED: translate("office", "Deceased"),
    }
    carers = (listed(c.name, c.relationship, "" if details.protected else as_typed(c.phone)) for c in details.carers)
    special = {
        "aliases": listed(*details.aliases),
        "sex": sex_in_words(details.sex),
        "born": birth_in_words(details.born, details.born_estimated) if details.born else "",
        "born_estimated": yes_or_no(details.born_estimated),
        "birth_time": details.birth_time.isoformat("minutes") if details.birth_time else "",
        "carers": "\n".join(carers),
        "place": translate("office", "Hidden") if details.protected else details.place,
        "status": statuses[details.status],
        "protected": yes_or_no(details.protected),
    }
    return special.get(name, str(getattr(details, name) or "")) or "–"


def with_value(details: Details, name: str, value: Any) -> Details:
    """`value` is JSON, as a conflict holds it."""
    return msgspec.convert(msgspec.to_builtins(details) | {name: value}, Details)


def source_in_words(source: DoseSource) -> str:
    return {
        DoseSource.HERE: "",
        DoseSource.CARD: translate("documents", "from a card"),
        DoseSource.RECALL: translate("documents", "carer's recall"),
        DoseSource.IMPORT: translate("documents", "from a register"),
    }[source]


def lot_in_words(lot: str) -> str:
    return lot and translate("office", "Lot {lot}").format(lot=isolated(lot))


def confirmed_by(by: str) -> str:
    ways = {"biometrics": translate("office", "by finger or eye"), "card": translate("office", "by card")}
    return ways.get(by, translate("office", "by details"))


def event_in_words(event: Event, schedule: Schedule) -> tuple[str, str]:
    """What happened, and its particulars. Changed details are named, but their values are not shown."""
    match event.body:
        case events.Described(values):
            what = translate("office", "Enrolled") if event.counter == 1 else translate("office", "Details changed")
            return what, changed_details(values) if event.counter > 1 else ""
        case events.Consent(biometrics, sharing, given_by):
            answers = translate("office", "Fingers and eyes: {biometrics}. Sharing: {sharing}.")
            said = answers.format(biometrics=yes_or_no(biometrics), sharing=yes_or_no(sharing))
            return translate("office", "Consent"), listed(said, given_by)
        case events.Sample(position):
            return translate("office", "Finger or eye stored"), position_in_words(position)
        case events.Skipped(reason):
            return translate("office", "Fingers and eyes skipped"), skip_reasons()[reason]
        case events.Dose(vaccine, on, lot, source):
            parts = schedule.vaccine(vaccine).name, day_in_words(on), lot_in_words(lot), source_in_words(source)
            return translate("documents", "Dose"), listed(*parts)
        case events.NotGiven(vaccine, _, why):
            return translate("documents", "Not given"), listed(schedule.vaccine(vaccine).name, reason_in_words(why))
        case events.Confirmed(by):
            return translate("office", "Identity confirmed"), confirmed_by(by)
        case events.SwapChecked(outcome, _, _, witness):
            return translate("office", "Swap check"), listed(_outcome(outcome), witness)
        case events.Related(_, relation):
            return _relation(relation), ""
        case events.Undone(why):
            reasons = {
                "refreshed": translate("office", "replaced by a newer capture"),
                "moved to another child": translate("office", "moved to another child"),
            }
            return translate("office", "Undone"), reasons.get(why, why)
        case events.Erased():
            return translate("office", "Erased"), ""
        case events.Noted(action, detail):
            done = translate("audit", action)
            return done[:1].upper() + done[1:], detail


def changed_details(names: Collection[str]) -> str:
    redundant = "born_estimated" if "born" in names else ""
    return listed(*(title for name, title in detail_titles().items() if name in names and name != redundant))


def _outcome(outcome: str) -> str:
    outcomes = {"confirmed": translate("office", "Confirmed"), "mismatch": translate("office", "Mismatch")}
    return outcomes.get(outcome, translate("office", "Inconclusive"))


def _relation(relation: Relation) -> str:
    return {
        Relation.TWIN: translate("office", "Recorded as a twin"),
        Relation.DIFFERENT: translate("office", "Marked as not a duplicate"),
        Relation.SUSPECTED: translate("office", "Queued as a possible duplicate"),
    }.get(relation, translate("office", "Linked to another record"))
