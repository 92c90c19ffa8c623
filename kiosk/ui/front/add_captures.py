"""Taking the fingers or eyes of a child who is already enrolled."""

from collections.abc import Mapping

from kiosk.desk import enrolling, records
from kiosk.desk.consent import record_consent
from kiosk.desk.enrolling import Enrolment, Problem
from kiosk.positions import Position
from kiosk.register.child import Child
from kiosk.register.events import Carer
from kiosk.ui.front.capturing import Capturing
from kiosk.ui.front.source_bar import baby_of
from kiosk.ui.front.wording import left_out
from kiosk.ui.kit.child_chip import name_of
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone


class AddCaptures(Capturing):
    def __init__(self, shell: Shell, child: Child) -> None:
        super().__init__(shell, name_of(child.details))
        self.child = self._child = child
        self.details, self.consent = child.details, child.consent or self.consent
        self._must_ask = not self.consent.biometrics
        self.add_consent_step(next(iter(child.details.carers), Carer()), needed=self._must_ask)
        self.add_capture_steps(baby_of(self, child.id))
        self.steps.show_step(0)

    @property
    def task(self) -> str:
        return self.tr("these fingers and eyes")

    def store(self) -> Enrolment:
        child, skipped = self._child, self.capture_step.skipped
        if self._must_ask:
            child = record_consent(self.desk, child, self.consent)
        if skipped:
            return Enrolment(records.skip_biometrics(self.desk, child, skipped), (), {})
        different, review = self.review_step.different, self.review_step.review
        return enrolling.add_captures(self.desk, child, self.captures(), not_duplicates=different, reviewed=review)

    def stored(self, child: Child, refused: Mapping[Position, Problem]) -> None:
        said = " ".join(left_out(*one) for one in refused.items()) or self.tr("Saved.")
        if self.shell.beneath in ("record", "biometrics"):  # where today's ticks and lots are waiting
            self.shell.back()
        else:
            self.shell.start("record", child=child)
        self.shell.screen_on_show().say(said, Tone.WARNING if refused else Tone.GOOD)
