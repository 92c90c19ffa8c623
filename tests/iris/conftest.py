from functools import cache

import pytest

from kiosk.iris.modality import IRIS
from kiosk.synthetic.eye.photo import draw_eye_photo


@pytest.fixture(scope="session")
def eye():
    """The template of a drawn eye."""
    return cache(lambda identity, visit=0, **pose: IRIS.extract(draw_eye_photo(identity, visit, **pose)))
