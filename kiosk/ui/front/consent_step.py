"""The script to read aloud, and the carer's two answers. Neither is chosen for her."""

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QWidget

from kiosk.desk import consent
from kiosk.errors import Refusal
from kiosk.register.events import Carer, Consent
from kiosk.ui.kit.fields import Choice, Menu, field, line
from kiosk.ui.kit.layouts import column, refill, row, scrolling
from kiosk.ui.kit.widgets import Card, label
from kiosk.ui.language import LANGUAGES, current_language


class ConsentStep(QWidget):
    def __init__(self, carer: Carer) -> None:
        super().__init__()
        names = {
            code: LANGUAGES.get(code) or QLocale(code).nativeLanguageName() or code for code in consent.languages()
        }
        self._language, self._script = Menu(names, current_language()), column(spacing=10)
        self._language.setAccessibleName(self.tr("The carer's language"))
        self._language.currentIndexChanged.connect(self._show_script)
        answers = {True: self.tr("Yes"), False: self.tr("No")}
        self.biometrics, self.sharing = Choice(answers), Choice(answers)
        self.given_by, self.relationship = line(carer.name), line(carer.relationship, self.tr("Mother, aunt…"))
        script = Card(
            row((label(self.tr("Read this aloud"), "heading"), 1), self._language), (scrolling(self._script), 1)
        )
        questions = Card(
            label(self.tr("May we keep the finger and eye patterns?"), "strong"),
            self.biometrics,
            label(self.tr("May we give the name and vaccinations to the health authority?"), "strong"),
            self.sharing,
            field(self.tr("Who answered"), self.given_by),
            field(self.tr("Relationship"), self.relationship),
            None,
            spacing=10,
        )
        self.setLayout(row((script, 3), (questions, 2), spacing=18))
        self._show_script()

    @property
    def is_begun(self) -> bool:
        return self.biometrics.value() is not None or self.sharing.value() is not None

    def answer(self) -> Consent:
        biometrics, sharing = self.biometrics.value(), self.sharing.value()
        if biometrics is None or sharing is None:
            raise Refusal("Record both answers. If nobody can be asked, choose No.")
        who = {"given_by": self.given_by.text(), "relationship": self.relationship.text()}
        return consent.answered(biometrics=biometrics, sharing=sharing, language=self._language.value(), **who)

    def restore(self, answer: Consent) -> None:
        self.biometrics.choose(answer.biometrics)
        self.sharing.choose(answer.sharing)
        self.given_by.setText(answer.given_by)
        self.relationship.setText(answer.relationship)
        self._language.choose(answer.language)

    def _show_script(self) -> None:
        paragraphs = [label(text, "large") for text in consent.script(self._language.value()).splitlines() if text]
        for paragraph in paragraphs:
            paragraph.setAlignment(Qt.AlignmentFlag.AlignLeading)  # the script's own side, not the window's
        refill(self._script, *paragraphs, None)
