"""What enrolling a child and adding to a child's fingers and eyes have in common."""

from collections.abc import Mapping, Sequence

from kiosk.desk import enrolling
from kiosk.desk.confirming import By, confirm
from kiosk.desk.enrolling import Enrolment, Problem, Review
from kiosk.errors import Refusal
from kiosk.identity.modalities import Capture
from kiosk.positions import Position
from kiosk.register.child import Child
from kiosk.register.events import Carer, Consent, Details, SkipReason
from kiosk.ui.front.capture_step import CaptureStep
from kiosk.ui.front.consent_step import ConsentStep
from kiosk.ui.front.review_step import ReviewStep
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.steps import Steps
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell


class Capturing(Screen):
    """A subclass adds the steps that it needs, in order, and says how to `store` the result."""

    def __init__(self, shell: Shell, title: str) -> None:
        super().__init__(shell, title)
        self.child: Child | None = None
        self.twin_of: Child | None = None
        self.details, self.consent = Details(), Consent(biometrics=False)
        self.steps, self._settled = Steps(self, self.tr("Save")), False
        add(self.tools, self.steps.trail)
        add(self.body, (self.steps, 1))

    def store(self) -> Enrolment:
        """Runs off the window's thread."""
        raise NotImplementedError

    def stored(self, child: Child, refused: Mapping[Position, Problem]) -> None:
        raise NotImplementedError

    @property
    def has_draft(self) -> bool:
        return not self._settled and bool(self.captures() or (self.steps.number and self.consent_step.is_begun))

    def add_consent_step(self, carer: Carer, *, needed: bool = True) -> None:
        self.consent_step = ConsentStep(carer)
        if needed:
            self.steps.add(self.tr("Consent"), self.consent_step, self._finish_consent)
        else:
            self.consent_step.setParent(self)
            self.consent_step.hide()

    def add_capture_steps(self, baby: int, captures: Sequence[Capture] = ()) -> None:
        self.capture_step = step = CaptureStep(self, baby, captures, self.child.positions if self.child else ())
        self.review_step = ReviewStep(self, self._retake, self._open_instead)
        step.finished.connect(self.steps.advance)
        self._camera = self.steps.add(self.tr("Fingers and eyes"), step, step.finish, step.begin)
        self.steps.add(self.tr("Review"), self.review_step, self.save, self._begin_review)

    def captures(self) -> list[Capture]:
        return list(self.capture_step.captures.values())

    def save(self) -> None:
        review = self.review_step.review
        if review is None:  # the search was cancelled or failed
            self._begin_review()
        elif any(match.child.id not in self.review_step.different for match in review.duplicates):
            raise Refusal("First say whether this is the same child.")
        else:
            self.run(self.store, self._after_storing)

    def take_focus(self) -> None:
        if self.capture_step.isVisibleTo(self) and not self.has_sheet:
            self.setFocus()
        else:
            super().take_focus()

    def leave(self) -> None:
        self.capture_step.camera.release()
        super().leave()

    def _finish_consent(self) -> None:
        self.consent = self.consent_step.answer()
        self._camera.skipped = not self.consent.biometrics
        self.capture_step.skipped = None if self.consent.biometrics else SkipReason.REFUSED
        if not self.consent.biometrics:
            self.capture_step.captures.clear()
        self.steps.advance()

    def _begin_review(self) -> None:
        captures = self.captures()
        self.review_step.summarise(self.details, self.consent, self.capture_step)
        self.run_long(
            self.tr("Checking that this child is not enrolled already…"),
            lambda progress: enrolling.review(self.desk, captures, progress, twin_of=self.twin_of, child=self.child),
            lambda review: self.review_step.show_review(review, searched=bool(captures)),
        )

    def _retake(self, position: Position) -> None:
        del self.capture_step.captures[position]
        self.steps.retreat()
        self.capture_step.look_for(position)

    def _after_storing(self, enrolment: Enrolment) -> None:
        if enrolment.child is None:
            self.review_step.show_review(Review(enrolment.duplicates, enrolment.refused))
            return
        self._settled = True
        if self.shell.practice and self.captures():
            self.shell.cameras.babies.setdefault(self.capture_step.camera.sources.baby, enrolment.child.id)
        self.stored(enrolment.child, enrolment.refused)

    def _open_instead(self, child: Child) -> None:
        def opened(child: Child) -> None:
            self._settled = True
            self.shell.start("record", child=child, saying=self.tr("This child was enrolled already."))

        captures = self.captures()
        self.run(lambda: confirm(self.desk, child, By.BIOMETRICS, captures), opened)
