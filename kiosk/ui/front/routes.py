"""The front desk's screens, by the names that other screens open them with."""

from kiosk.ui.language import translate
from kiosk.ui.screen import Route, Screen


def routes() -> dict[str, Route]:
    return {"home": Route(Screen, translate("rail", "Home"), "home")}
