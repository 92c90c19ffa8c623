"""A desk's cameras: one for each trait, opened when first needed and then kept open."""

from collections.abc import Mapping

from kiosk.capture import devices
from kiosk.capture.camera import Camera, Settings
from kiosk.capture.devices import Device
from kiosk.capture.feed import Live
from kiosk.positions import Trait

SETTING = "cameras"
RELEASE_S = 1.0


class Rig:
    def __init__(self) -> None:
        self.settings: dict[Trait, Settings] = dict.fromkeys(Trait, Settings())
        self.babies: dict[int, str] = {}  # in practice: a drawn baby's number -> the child enrolled from it
        self._feeds: dict[Trait, Live] = {}

    def feed(self, trait: Trait) -> Live:
        if trait not in self._feeds:
            self._feeds[trait] = Live(lambda: self._open(trait))
        return self._feeds[trait]

    def adjust(self, settings: Mapping[Trait, Settings]) -> None:
        reassigned = any(new.camera != self.settings[trait].camera for trait, new in settings.items())
        self.settings = self.settings | dict(settings)
        if reassigned:
            self.close(wait_s=0)

    def close(self, wait_s: float = RELEASE_S) -> None:
        while self._feeds:
            self._feeds.popitem()[1].close(wait_s)

    def device(self, trait: Trait, found: list[Device]) -> Device | None:
        """Which of these serves the trait. An iris camera is never guessed: the nurse names it."""
        wanted = self.settings[trait].camera
        other = next(settings.camera for one, settings in self.settings.items() if one is not trait)
        if wanted is None and trait is Trait.IRIS:
            return None
        return devices.locate(wanted, found, None if other == wanted else other)

    def _open(self, trait: Trait) -> Camera | None:
        device = self.device(trait, devices.list_devices())
        return Camera(device.index, lambda: self.settings[trait]) if device else None
