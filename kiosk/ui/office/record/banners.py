"""What the nurse must know about a child before anything else."""

from collections.abc import Callable

from kiosk.identity.decision import Verdict
from kiosk.register.events import Relation, Status
from kiosk.ui.front.wording import skip_reasons
from kiosk.ui.kit.child_chip import listed, name_of
from kiosk.ui.kit.widgets import Banner, Button
from kiosk.ui.language import translate
from kiosk.ui.office.record.standing import Standing
from kiosk.ui.theme import Tone

Go = Callable[[str], object]  # opens a screen about this child


def warnings(standing: Standing, go: Go) -> list[Banner]:
    """Those that bear on today's doses, or on handing the child over."""
    child, banners = standing.child, []

    def check() -> list[Button]:
        button = Button(translate("banners", "Check the baby"), lambda: go("swap_check"), "quiet", "finger")
        return [button] if child.samples and standing.in_doubt else []

    if child.details.status is Status.DECEASED:
        text = translate("banners", "This child is recorded as deceased. Check that this is the right record.")
        banners.append(Banner(text, Tone.DANGER))
    if standing.checked is Verdict.MISMATCH:
        text = translate("banners", "The baby checked today did not match this record.")
        banners.append(Banner(text, Tone.DANGER, *check()))
    elif standing.is_twin:
        banners.append(Banner(_twin_sentence(standing), Tone.WARNING, *check()))
    if child.details.protected:
        text = translate("banners", "Child protection: a match is no proof of custody. Give out no address or phone.")
        banners.append(Banner(text, Tone.DANGER))
    return banners


def reminders(standing: Standing, go: Go) -> list[Banner]:
    child = standing.child

    def banner(text: str, button: str, screen: str) -> Banner:
        return Banner(text, Tone.INFO, Button(button, lambda: go(screen), "quiet"))

    banners = []
    if child.conflicts:
        text = translate("banners", "Two desks disagree about this child's details.")
        banners.append(banner(text, translate("banners", "Choose"), "conflict"))
    if child.details.status is Status.MOVED:
        text = translate("banners", "Recorded as moved away, so on no overdue list.")
        banners.append(banner(text, translate("banners", "Correct"), "correct_details"))
    refused = child.consent and not child.consent.biometrics
    if not child.samples and not refused and child.details.status is not Status.DECEASED:
        text = translate("banners", "No fingers or eyes are stored.")
        if child.skipped:
            text += " " + translate("banners", "Skipped last time: {reason}.").format(
                reason=skip_reasons()[child.skipped]
            )
        banners.append(banner(text, translate("banners", "Take them now"), "add_captures"))
    if child.related(Relation.SUSPECTED):
        text = translate("banners", "This child may have a second record with other doses. Ask a supervisor.")
        banners.append(Banner(text, Tone.WARNING))
    return banners


def _twin_sentence(standing: Standing) -> str:
    names = listed(*(name_of(twin.details) for twin in standing.twins))
    twin = translate("banners", "Twin of {names}.").format(names=names) if names else translate("banners", "A twin.")
    if standing.in_doubt:
        return f"{twin} {translate('banners', 'Make sure which baby this is.')}"
    return f"{twin} {translate('banners', 'Confirmed today by finger or eye.')}"
