"""What the carer agreed to, the fingers and eyes that are stored, and the visits at which the child was confirmed."""

from kiosk.desk import consent, records, samples
from kiosk.register.child import Child, Fact, facts, standing
from kiosk.register.events import Confirmed, Sample
from kiosk.reports.wording import day_in_words
from kiosk.ui.front.wording import position_in_words
from kiosk.ui.kit.child_chip import listed
from kiosk.ui.kit.fields import field, line
from kiosk.ui.kit.layouts import add, column, refill, row
from kiosk.ui.kit.widgets import Button, Card, label
from kiosk.ui.language import current_language, translate
from kiosk.ui.office.changing import change
from kiosk.ui.office.record.child_screen import ChildScreen
from kiosk.ui.office.record.forgetting import Withdrawal
from kiosk.ui.office.record.wrong_child import WrongChild
from kiosk.ui.office.table import Table
from kiosk.ui.office.wording import confirmed_by, yes_or_no
from kiosk.ui.screen import Sheet
from kiosk.ui.shell import Shell


class Biometrics(ChildScreen):
    def __init__(self, shell: Shell, child: Child) -> None:
        super().__init__(shell, self.tr("Fingers, eyes and consent"), child)
        self._consent = row()
        self.samples = Table[Fact[Sample]](
            {self.tr("Stored"): 3, self.tr("Date"): 2, self.tr("Site"): 2},
            lambda one: (position_in_words(one.body.position), day_in_words(one.day), one.site),
            self.tr("No fingers or eyes are stored."),
            self._offer_sample,
        )
        self.visits = Table[Fact[Confirmed]](
            {self.tr("Identity confirmed"): 3, self.tr("Date"): 2, self.tr("Site"): 2},
            lambda one: (confirmed_by(one.body.by), day_in_words(one.day), one.site),
            self.tr("No return visits yet."),
            self._offer_visit,
        )
        hint = label(self.tr("Choose a line if it belongs to another child."), "muted")
        add(self.body, Card(self._consent, margin=14), hint, (row((self.samples, 1), (self.visits, 1)), 1))
        take = Button(self.tr("Add fingers or eyes"), lambda: shell.go("add_captures", child=self.child), "", "finger")
        add(self.footer, None, take)

    def refresh(self) -> None:
        def read() -> tuple[Child, tuple[Fact[Confirmed], ...]]:
            child = self.desk.register.child(self.child.id)
            return child, facts(standing(records.history(self.desk, child)), Confirmed)

        self.run_latest("biometrics", read, lambda found: self._show(*found))

    def _show(self, child: Child, visits: tuple[Fact[Confirmed], ...]) -> None:
        self.child, answer = child, child.consent
        self.samples.show_rows(child.samples[::-1])
        self.visits.show_rows(visits[::-1])
        lines = [label(self.tr("The carer has not been asked yet."), "strong")]
        if answer:
            said = translate("office", "Fingers and eyes: {biometrics}. Sharing: {sharing}.")
            lines = [
                label(said.format(biometrics=yes_or_no(answer.biometrics), sharing=yes_or_no(answer.sharing)), "strong")
            ]
            lines += [label(listed(answer.given_by, answer.relationship), "muted")] if answer.given_by else []
        buttons = [Button(self.tr("Change sharing"), self._ask_about_sharing)] if answer else []
        if child.samples or (answer and answer.biometrics):
            buttons.append(Button(self.tr("Withdraw consent"), lambda: Withdrawal(self, child), icon_name="bin"))
        refill(self._consent, (column(*lines, spacing=0), 1), *buttons)

    def _ask_about_sharing(self) -> None:
        sheet, who, language = Sheet(self, self.tr("Change sharing"), 720), line(), current_language()

        def answer(sharing: bool) -> None:
            name = who.text()

            def write() -> None:
                now = self.desk.register.child(self.child.id).consent
                agreed = consent.answered(
                    biometrics=bool(now and now.biometrics), sharing=sharing, given_by=name, language=language
                )
                consent.record_consent(self.desk, self.child, agreed)

            change(self, sheet, write, self.tr("Saved."))

        question = consent.script(language).strip().splitlines()[-1]
        add(sheet.body, label(question, "large"), field(self.tr("Who is answering?"), who))
        sheet.open(Button(yes_or_no(False), lambda: answer(False)), Button(yes_or_no(True), lambda: answer(True)))

    def _offer_sample(self, sample: Fact[Sample]) -> None:
        what = listed(position_in_words(sample.body.position), day_in_words(sample.day))
        sheet, ids = Sheet(self, what, 680), [sample.id]

        def move() -> None:
            self.move_to_another(what, lambda to: samples.move_samples(self.desk, self.child, ids, to))

        def remove() -> None:
            change(self, sheet, lambda: samples.remove_samples(self.desk, self.child, ids), self.tr("Removed."))

        add(sheet.body, label(self.tr("If this was taken from another child, move it there or remove it.")))
        sheet.open(
            Button(self.tr("Move to another child"), sheet.then(move)), Button(self.tr("Remove"), remove, "danger")
        )

    def _offer_visit(self, visit: Fact[Confirmed]) -> None:
        WrongChild(self, self.child, visit, self.refresh)
