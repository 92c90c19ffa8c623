import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.capture import feed as feeds
from kiosk.capture.camera import Settings
from kiosk.capture.devices import Device, Identity, locate
from kiosk.capture.feed import State
from kiosk.capture.rig import Rig
from kiosk.positions import Trait
from tests.capture.fakes import FakeCamera, eventually, level_of, plug, scene


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.close()


def fresh(feed):
    mark = feed.mark()
    return eventually(lambda: feed.state() and feed.frame_after(mark, 0.01))


def reach(feed, state):
    eventually(lambda: feed.state() is state)


@pytest.mark.parametrize("fault", ["freeze", "hang", "fail"])
def test_a_camera_that_stops_is_lost_shows_nothing_and_comes_back(rig, monkeypatch, fault):
    plug(monkeypatch, camera := FakeCamera("Macro", scene(100)))
    feed = rig.feed(Trait.FINGER)
    fresh(feed)
    camera.fault = fault
    reach(feed, State.LOST)
    assert feed.latest() is None and feed.frame_after(0, 0.05) is None
    camera.picture, camera.fault = scene(200), ""
    camera.unhung.set()
    assert level_of(fresh(feed)) == 200


def test_a_camera_that_always_hangs_costs_a_few_threads_and_does_not_stop_closing(rig, monkeypatch):
    plug(monkeypatch, camera := FakeCamera("Macro", scene(100), fault="hang"))
    monkeypatch.setattr(feeds, "OPENING_S", 0.02)
    feed = rig.feed(Trait.FINGER)
    eventually(lambda: feed.state() and camera.opens > 1)
    for _ in range(30):
        assert feed.frame_after(0, 0.01) is None and feed.state() is State.LOST
    rig.close(wait_s=0)
    assert camera.opens <= feeds.MOST_HUNG_READERS + 1
    camera.unhung.set()


def test_a_capped_lens_is_dark_and_not_lost(rig, monkeypatch):
    plug(monkeypatch, camera := FakeCamera("Macro", scene(0)))
    fresh(feed := rig.feed(Trait.FINGER))
    camera.fault = "freeze"
    assert level_of(fresh(feed)) == 0


def test_frames_still_in_the_driver_are_never_this_babys(rig, monkeypatch):
    plug(monkeypatch, camera := FakeCamera("Macro", scene(100)))
    feed = rig.feed(Trait.FINGER)
    for level in range(110, 160, 10):
        fresh(feed)
        camera.picture = scene(level)
        assert level_of(fresh(feed)) == level


def test_cameras_that_swap_numbers_keep_their_jobs(rig, monkeypatch):
    colour, infrared = FakeCamera("Macro", scene(100)), FakeCamera("Infrared", scene(200))
    plugged = plug(monkeypatch, colour, infrared)
    rig.adjust({Trait.FINGER: Settings(colour.identity), Trait.IRIS: Settings(infrared.identity)})
    assert [level_of(fresh(rig.feed(trait))) for trait in Trait] == [100, 200]
    plugged.remove(colour)
    reach(rig.feed(Trait.FINGER), State.MISSING)
    colour.port = "another socket"
    plugged.append(colour)
    assert [level_of(fresh(rig.feed(trait))) for trait in Trait] == [100, 200]


def test_two_cameras_of_one_model_are_told_apart_by_socket_or_not_at_all():
    first, second, moved = (Identity("USB Camera", "1:2", port) for port in "abc")
    assert locate(first, [Device(second, 0), Device(first, 1)]).index == 1
    assert locate(first, [Device(second, 0), Device(moved, 1)]) is None
    assert locate(first, [Device(second, 0)], other=second) is None


@given(st.permutations([Identity("A", "1:1", "a"), Identity("A", "1:1", "b"), Identity("B", "2:2", "c")]))
def test_a_camera_is_found_whatever_its_number(identities):
    found = [Device(identity, index) for index, identity in enumerate(identities)]
    assert [locate(identity, found) for identity in identities] == found


def test_an_iris_camera_is_never_guessed_nor_borrowed_for_fingers(rig, monkeypatch):
    plug(monkeypatch, infrared := FakeCamera("Infrared", scene(200)))
    reach(rig.feed(Trait.IRIS), State.MISSING)
    rig.adjust({Trait.IRIS: Settings(infrared.identity)})
    reach(rig.feed(Trait.FINGER), State.MISSING)


def test_the_best_format_is_asked_for_and_whatever_comes_is_used(rig, monkeypatch):
    plug(monkeypatch, camera := FakeCamera("Macro", scene(100)))
    fresh(feed := rig.feed(Trait.FINGER))
    assert camera.asked[cv2.CAP_PROP_FOURCC] == cv2.VideoWriter.fourcc(*"MJPG")
    assert camera.asked[cv2.CAP_PROP_FRAME_WIDTH] > 4000
    for picture in (
        scene(200, (96, 128, 3)),
        scene(200, (48, 64, 4)),
        scene(200, (48, 64, 1)),
        *(scene(200 << extra_bits, dtype=np.uint16) for extra_bits in (2, 4, 8)),
    ):
        camera.picture = picture
        frame = fresh(feed)
        assert frame.image.dtype == np.uint8 and frame.image.shape[:2] == picture.shape[:2]
        assert level_of(frame) in (199, 200)


def test_settings_reach_an_open_camera(rig, monkeypatch):
    plug(monkeypatch, camera := FakeCamera("Macro", scene(100)))
    fresh(feed := rig.feed(Trait.FINGER))
    rig.adjust({Trait.FINGER: Settings(focus=30, mirrored=True)})
    assert level_of(fresh(feed)) == 50
    assert (camera.asked[cv2.CAP_PROP_AUTOFOCUS], camera.asked[cv2.CAP_PROP_FOCUS]) == (False, 30)


def test_between_babies_the_camera_stays_open_but_is_not_decoded(rig, monkeypatch):
    plug(monkeypatch, camera := FakeCamera("Macro", scene(100)))
    monkeypatch.setattr(feeds, "UNWATCHED_S", 0.05)
    fresh(feed := rig.feed(Trait.FINGER))
    eventually(lambda: feed.latest() is None)
    fresh(feed)
    assert camera.opens == 1
