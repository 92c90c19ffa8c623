import numpy as np
import pytest

from kiosk.evaluation.fitting import Measured, fit
from kiosk.evaluation.rates import Pairs


def sensor(step_per_decade, seed):
    """Strangers with an exponential tail. True pairs fail below a quality of 0.4."""
    random = np.random.default_rng(seed)
    impostor, quality = np.sort(-step_per_decade * np.log10(random.random(50_000))), random.random(500)
    genuine = np.where(quality < 0.4, 0, 100)
    return Measured(Pairs(np.sort(genuine), impostor), genuine, quality)


def test_the_fit_follows_the_worst_sensor_and_is_cautious_beyond_the_data():
    calibration = fit("test", [sensor(2, 0), sensor(5, 1)])
    assert [calibration.evidence(score) for score in (5, 10, 15)] == pytest.approx([1, 2, 3], abs=0.15)
    assert 5.5 < calibration.evidence(35) < 6.5
    assert calibration.good_quality == pytest.approx(0.4, abs=0.011)
