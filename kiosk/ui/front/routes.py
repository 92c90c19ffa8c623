"""The front desk's screens, by the names that other screens open them with."""

from kiosk.ui.front.add_captures import AddCaptures
from kiosk.ui.front.cameras import Cameras
from kiosk.ui.front.enrol import Enrol
from kiosk.ui.front.find import Find
from kiosk.ui.front.home import Home
from kiosk.ui.front.swap_check import open_swap_check
from kiosk.ui.language import translate
from kiosk.ui.screen import Route


def routes() -> dict[str, Route]:
    return {
        "home": Route(Home, translate("rail", "Home"), "home"),
        "find": Route(Find, translate("rail", "Find"), "finger"),
        "enrol": Route(Enrol, translate("rail", "Enrol"), "enrol"),
        "add_captures": Route(AddCaptures),
        "swap_check": Route(open_swap_check, translate("rail", "Swap check"), "shield"),
        "cameras": Route(Cameras, translate("rail", "Cameras"), "camera"),
    }
