"""Camera set-up: which camera serves fingers and which eyes, how each is set, and whether its optics will do."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from kiosk.capture import devices
from kiosk.capture.camera import EXPOSURE_RANGE, FOCUS_RANGE, Settings
from kiosk.capture.devices import Device, Identity
from kiosk.capture.feed import State
from kiosk.capture.optics import Optics, judge_optics
from kiosk.capture.rig import SETTING
from kiosk.identity.modalities import modality_of
from kiosk.modality import Retake
from kiosk.positions import Trait
from kiosk.ui.front.camera_panel import TICK_MS
from kiosk.ui.front.viewfinder import Viewfinder
from kiosk.ui.kit.fields import Choice, Menu
from kiosk.ui.kit.layouts import add, column, row, scrolling
from kiosk.ui.kit.widgets import Banner, Button, Card, label
from kiosk.ui.language import translate
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone


class Dial(QWidget):
    """A setting that the camera may choose for itself."""

    def __init__(self, name: str, limits: tuple[int, int]) -> None:
        super().__init__()
        self.automatic, self.slider = QCheckBox(self.tr("Automatic")), QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(*limits)
        self.slider.setAccessibleName(name)
        self.automatic.toggled.connect(self.slider.setDisabled)
        self.setLayout(row((label(name, "strong"), 2), self.automatic, (self.slider, 3)))

    def value(self) -> int | None:
        return None if self.automatic.isChecked() else self.slider.value()

    def show_value(self, value: int | None) -> None:
        self.automatic.setChecked(value is None)
        self.slider.setSliderPosition((self.slider.minimum() + self.slider.maximum()) // 2 if value is None else value)


class Cameras(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Cameras"))
        self._rig, self._saved, self._filling = shell.cameras, shell.cameras.settings, False
        self._view, self._verdict, self._advice = Viewfinder(), Banner(), label(kind="small")
        self._traits = Choice({Trait.FINGER: self.tr("Fingers and cards"), Trait.IRIS: self.tr("Eyes")}, Trait.FINGER)
        self._menu: Menu[Identity | None] = Menu({None: ""})
        self._menu.setSizeAdjustPolicy(Menu.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._focus, self._exposure = Dial(self.tr("Focus"), FOCUS_RANGE), Dial(self.tr("Exposure"), EXPOSURE_RANGE)
        self._mirrored = QCheckBox(self.tr("Flip the picture (if writing reads backwards)"))
        rescan = Button(self.tr("Look again"), self.refresh)
        test = Button(self.tr("Test the optics"), self._test, icon_name="search")
        settings = Card(row((self._menu, 1), rescan), self._focus, self._exposure, self._mirrored, spacing=4, margin=14)
        optics = Card(row((self._advice, 1), test), self._verdict, margin=14)
        self._menu.setAccessibleName(self.tr("Camera"))
        add(
            self.body,
            (row((self._view, 1), (scrolling(column(self._traits, settings, optics, None)), 1), spacing=18), 1),
        )
        self.default = Button(self.tr("Save"), self._save, "primary")
        add(self.footer, None, self.default)
        self._traits.changed.connect(self.refresh)
        for dial in self._focus, self._exposure:
            dial.automatic.toggled.connect(self._adjust)
            dial.slider.valueChanged.connect(self._adjust)
        self._menu.activated.connect(self._adjust)
        self._mirrored.toggled.connect(self._adjust)
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    @property
    def has_draft(self) -> bool:
        return self._rig.settings != self._saved

    @property
    def _trait(self) -> Trait:
        return self._traits.value() or Trait.FINGER

    def refresh(self) -> None:
        self.drop("optics")
        self._verdict.say("")
        self._fill([])
        self.run_latest("devices", devices.list_devices, self._fill)

    def leave(self) -> None:
        self._timer.stop()
        self._rig.adjust(self._saved)
        super().leave()

    def _fill(self, found: list[Device]) -> None:
        settings, fingers = self._rig.settings[self._trait], self._trait is Trait.FINGER
        names: dict[Identity | None, str] = {None: self.tr("Any camera") if fingers else self.tr("No eye camera")}
        names |= {device.identity: device.identity.name for device in found}
        in_use = self._rig.device(self._trait, found)
        if settings.camera and not in_use:
            names[settings.camera] = self.tr("{camera} (not connected)").format(camera=settings.camera.name)
        self._filling = True
        self._menu.offer(names, in_use.identity if in_use and settings.camera else settings.camera)
        self._focus.show_value(settings.focus)
        self._exposure.show_value(settings.exposure)
        self._mirrored.setChecked(settings.mirrored)
        self._filling = False
        finger = self.tr("Hold your own fingertip where the baby's will be.")
        eye = self.tr("Look into the camera yourself. Use only a lamp that is certified eye-safe (IEC 62471).")
        self._advice.setText(finger if fingers else eye)

    def _adjust(self) -> None:
        if not self._filling:
            chosen = Settings(
                self._menu.value(), self._focus.value(), self._exposure.value(), self._mirrored.isChecked()
            )
            self._rig.adjust({self._trait: chosen})

    def _tick(self) -> None:
        if not self.isVisible():
            return
        feed = self._rig.feed(self._trait)
        state, frame = feed.state(), feed.latest()
        self._view.show_frame(frame, None)
        self._view.ask_for("\u2066{1} × {0}\u2069".format(*frame.image.shape) if frame else "")
        troubles = {
            State.OPENING: self.tr("Starting the camera…"),
            State.MISSING: self.tr("No camera is connected"),
            State.LOST: self.tr("The camera has stopped. Check its cable, and close other programs."),
        }
        self._view.advise(troubles.get(state, ""))

    def _test(self) -> None:
        trait = self._trait
        if frame := self._rig.feed(trait).latest():
            self.run_latest(
                "optics", lambda: judge_optics(trait, modality_of(trait).inspect(frame.image)), self._judged
            )
        else:
            self._verdict.say(self.tr("No camera is connected"), Tone.WARNING)

    def _judged(self, optics: Optics | Retake) -> None:
        if isinstance(optics, Retake):
            self._verdict.say(translate("hints", optics), Tone.WARNING)
            return
        fine = self.tr("Fine enough for a newborn: about {measured} pixels, and {needed} are needed.")
        coarse = self.tr(
            "Too coarse for a newborn: about {measured} pixels, and {needed} are needed. Use a macro lens."
        )
        figures = {"measured": f"{optics.newborn_px:.1f}", "needed": f"{optics.needed_px:.0f}"}
        self._verdict.say(
            (fine if optics.enough else coarse).format(**figures), Tone.GOOD if optics.enough else Tone.DANGER
        )

    def _save(self) -> None:
        def saved(_: None) -> None:
            self._saved = settings
            self.say(self.tr("Saved."))

        settings = self._rig.settings
        self.run(lambda: self.desk.set_setting(SETTING, settings), saved)
