"""The stages from a frame to an unrolled iris, in order."""

from dataclasses import dataclass

from kiosk.images import Image, as_image, to_grey
from kiosk.iris.bands import remove_bands
from kiosk.iris.clarity import Clarity, measure_clarity
from kiosk.iris.outline import Values
from kiosk.iris.segmentation import Eye, segment
from kiosk.iris.strip import Mask, unwrap
from kiosk.iris.template import IrisTemplate, template_from
from kiosk.iris.traces import find_traces
from kiosk.iris.verdict import Verdict, is_colour, judge
from kiosk.modality import Retake


@dataclass(frozen=True)
class Reading:
    """Everything before the encoder. Another encoder can `unwrap(grey, eye, ...)` at a size of its own."""

    grey: Image
    eye: Eye
    strip: Values
    mask: Mask
    clarity: Clarity
    verdict: Verdict

    def template(self) -> IrisTemplate:
        traces = find_traces(self.grey, self.eye, self.clarity.noise_share)
        return template_from(self.strip, self.mask, self.verdict.quality, traces)


def read_eye(frame: Image) -> Reading | Retake:
    frame = as_image(frame)
    if is_colour(frame):
        return Retake.NOT_INFRARED
    grey = remove_bands(to_grey(frame))
    eye = segment(grey)
    if eye is None:
        return Retake.NO_EYE
    strip, mask = unwrap(grey, eye)
    clarity = measure_clarity(grey, eye, strip, mask)
    return Reading(grey, eye, strip, mask, clarity, judge(grey, eye, mask, clarity))
