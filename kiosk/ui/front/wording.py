"""The front desk's words for what the layers below say in codes."""

from collections.abc import Mapping
from datetime import date

from kiosk.desk.enrolling import Problem
from kiosk.positions import Position
from kiosk.register.events import SkipReason
from kiosk.reports.wording import day_in_words
from kiosk.ui.kit.child_chip import listed
from kiosk.ui.language import isolated, translate

MOST_SITES = 4


def position_in_words(position: Position) -> str:
    return {
        Position.LEFT_THUMB: translate("positions", "Left thumb"),
        Position.RIGHT_THUMB: translate("positions", "Right thumb"),
        Position.LEFT_INDEX: translate("positions", "Left index finger"),
        Position.RIGHT_INDEX: translate("positions", "Right index finger"),
        Position.LEFT_EYE: translate("positions", "Left eye"),
        Position.RIGHT_EYE: translate("positions", "Right eye"),
    }[position]


def skip_reasons() -> dict[SkipReason, str]:
    return {
        SkipReason.UNSETTLED: translate("skips", "The baby is unsettled"),
        SkipReason.POOR_PRINTS: translate("skips", "The prints are too faint"),
        SkipReason.INJURY: translate("skips", "An injury or a dressing"),
        SkipReason.CAMERA: translate("skips", "The camera is not working"),
        SkipReason.NO_TIME: translate("skips", "No time today"),
        SkipReason.REFUSED: translate("skips", "The carer said no"),
    }


def left_out(position: Position, problem: Problem) -> str:
    sentence = translate("positions", "{position} is left out. {problem}")
    return sentence.format(position=position_in_words(position), problem=translate("problems", problem))


def sites_in_words(here: str, sites: Mapping[str, date]) -> str:
    """Other desks' children are known only up to the day of their last exchange file. The stalest come first."""
    others = sorted((day, site) for site, day in sites.items() if site != here)
    if not others:
        return translate("sites", "{site} only").format(site=isolated(here))
    dated = translate("sites", "{site} (to {date})")
    named = [dated.format(site=isolated(site), date=day_in_words(day)) for day, site in others[:MOST_SITES]]
    more = translate("sites", "and {count} more").format(count=len(others) - MOST_SITES)
    return listed(here, *named, more if len(others) > MOST_SITES else "")
