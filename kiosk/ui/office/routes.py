"""The office's screens, by the names that other screens open them with."""

from kiosk.ui.language import translate
from kiosk.ui.office.audit import Audit
from kiosk.ui.office.backups import Backups
from kiosk.ui.office.close_day import CloseDay
from kiosk.ui.office.conflicts import Conflicts
from kiosk.ui.office.duplicates import Duplicates
from kiosk.ui.office.exchange import Exchange
from kiosk.ui.office.export import Export
from kiosk.ui.office.hub import Hub
from kiosk.ui.office.keys import Keys
from kiosk.ui.office.line_list import LineList
from kiosk.ui.office.operators import Operators
from kiosk.ui.office.record.biometrics import Biometrics
from kiosk.ui.office.record.conflict import Conflict
from kiosk.ui.office.record.correct_details import CorrectDetails
from kiosk.ui.office.record.correct_doses import CorrectDoses
from kiosk.ui.office.record.history import History
from kiosk.ui.office.record.paper_card import PaperCard
from kiosk.ui.office.record.screen import Record
from kiosk.ui.office.reports import Reports
from kiosk.ui.office.schedule import ScheduleScreen
from kiosk.ui.office.search import Search
from kiosk.ui.screen import Route


def routes() -> dict[str, Route]:
    return {
        "search": Route(Search, translate("rail", "Name or card"), "search"),
        "reports": Route(Reports, translate("rail", "Reports"), "chart"),
        "exchange": Route(Exchange, translate("rail", "Exchange"), "exchange"),
        "backup": Route(Backups, translate("rail", "Backup"), "stick"),
        "office": Route(Hub, translate("rail", "Office"), "settings"),
        "close_day": Route(CloseDay, translate("rail", "Close the day"), "power"),
        "record": Route(Record),
        "paper_card": Route(PaperCard),
        "correct_doses": Route(CorrectDoses),
        "correct_details": Route(CorrectDetails),
        "conflict": Route(Conflict),
        "biometrics": Route(Biometrics),
        "history": Route(History),
        "duplicates": Route(Duplicates, supervisor=True),
        "conflicts": Route(Conflicts, supervisor=True),
        "audit": Route(Audit, supervisor=True),
        "schedule": Route(ScheduleScreen, supervisor=True),
        "import": Route(LineList, supervisor=True),
        "export": Route(Export, supervisor=True),
        "operators": Route(Operators, supervisor=True),
        "keys": Route(Keys, supervisor=True),
    }
