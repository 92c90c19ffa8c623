"""Enrolling a child: consent, details, fingers and eyes, review."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from kiosk.desk import enrolling
from kiosk.desk.enrolling import Enrolment, Problem
from kiosk.desk.vaccinating import record_doses
from kiosk.errors import Refusal
from kiosk.identity.modalities import Capture
from kiosk.positions import Position
from kiosk.register.child import Child
from kiosk.register.events import Carer, Details
from kiosk.reports.card_code import CardCode
from kiosk.ui.front.capturing import Capturing
from kiosk.ui.front.resuming import Draft, DraftKeeper
from kiosk.ui.front.source_bar import new_baby
from kiosk.ui.kit.child_chip import name_of
from kiosk.ui.kit.details_form import DetailsForm
from kiosk.ui.kit.layouts import add, column, scrolling
from kiosk.ui.kit.widgets import Button, Card
from kiosk.ui.shell import Shell


class Enrol(Capturing):
    """`captures`, `baby` and `card` carry on from a search that found nobody; `draft`, from before a power cut."""

    def __init__(
        self,
        shell: Shell,
        twin_of: Child | None = None,
        captures: Sequence[Capture] = (),
        baby: int | None = None,
        card: CardCode | None = None,
        draft: Draft | None = None,
    ) -> None:
        super().__init__(shell, self.tr("Enrol a child"))
        self.twin_of, self._card, self._keeper = twin_of, card, DraftKeeper(shell, draft)
        self._page = Card()
        printed = Details(born=card.born, born_estimated=card.born_estimated) if card else Details()
        self.details = draft.details if draft else printed
        self._form: DetailsForm | None = None
        self._and_twin = Button(self.tr("Save and add a twin"), self._save_then_twin, icon_name="people")
        carer = twin_of.details.carers[0] if twin_of and twin_of.details.carers else Carer()
        self.add_consent_step(carer)
        self.steps.add(
            self.tr("Details"), scrolling(column(self._page, None)), self._finish_details, self._begin_details
        )
        self.add_capture_steps(new_baby(self) if baby is None else baby, captures)
        self.footer.insertWidget(self.footer.count() - 1, self._and_twin)
        self.steps.shown.connect(lambda: self._and_twin.setVisible(self.review_step.isVisibleTo(self)))
        self._then_twin = False
        self.steps.show_step(0)
        if draft:
            self.consent_step.restore(draft.consent)
        elif twin_of:
            self.run(lambda: enrolling.twin_details(self.desk, twin_of), self._start_from)
        if twin_of:
            self.title.setText(self.tr("Twin of {name}").format(name=name_of(twin_of.details)))

    @property
    def task(self) -> str:
        return self.tr("enrolling this child")

    def save(self) -> None:
        self._then_twin = False
        super().save()

    def store(self) -> Enrolment:
        return enrolling.enrol(
            self.desk,
            self.details,
            self.consent,
            self.captures(),
            twin_of=self.twin_of,
            not_duplicates=self.review_step.different,
            skipped=self.capture_step.skipped,
            reviewed=self.review_step.review,
        )

    def stored(self, child: Child, refused: Mapping[Position, Problem]) -> None:
        def without_doses(refusal: Refusal) -> None:
            self._open(child)
            self.shell.screen_on_show().refuse(refusal)

        if card := self._card:
            self.run(lambda: record_doses(self.desk, child, card.doses), self._open, without_doses)
        else:
            self._open(child)

    def leave(self) -> None:
        self._keeper.discard()
        super().leave()

    def _open(self, child: Child) -> None:
        self.shell.start("record", child=child, saying=self.tr("Enrolled and saved."))
        if self._then_twin:
            self.shell.go("enrol", twin_of=child)

    def _start_from(self, details: Details) -> None:
        self.details = details

    def _begin_details(self) -> None:
        """Whoever gave consent is most often the carer."""
        if self._form is None:
            carers = self.details.carers or (Carer(self.consent.given_by, self.consent.relationship),)
            self._form = DetailsForm(replace(self.details, carers=carers), self.desk.today)
            add(self._page.body, self._form)
            self._form.show()
        self._form.name.setFocus()

    def _finish_details(self) -> None:
        assert self._form
        self.details = self._form.details()
        self._keeper.keep(Draft(self.details, self.consent, self.twin_of.id if self.twin_of else ""))
        self.steps.advance()

    def _save_then_twin(self) -> None:
        self.steps.finish()
        self._then_twin = True
