"""open-iris's encoder and matcher, as its own pipeline sets them. `irises.py` runs this in open-iris's environment.

python open_iris.py STRIPS.npz RESULTS.npz
"""

import os
import sys
import time

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import iris
import numpy as np
from iris.nodes.iris_response_refinement.fragile_bits_refinement import FragileBitRefinement

ROTATION_COLUMNS = 25  # of 256: 35 degrees, where its default is 21


def main(strips_file, results_file):
    given = np.load(strips_file)
    bank = iris.ConvFilterBank(maskisduplicated=False)
    fragile = FragileBitRefinement(
        value_threshold=[0.0001, 0.275, np.radians(5)], fragile_type="polar", maskisduplicated=False
    )
    encoder, matcher = iris.IrisEncoder(), iris.HammingDistanceMatcher(rotation_shift=ROTATION_COLUMNS)
    strips = [
        iris.NormalizedIris(normalized_image=strip, normalized_mask=mask)
        for strip, mask in zip(given["strips"], given["masks"], strict=True)
    ]
    pairs = given["pairs"]
    began = time.process_time()
    templates = [encoder.run(fragile.run(bank.run(strip))) for strip in strips]
    encoded = time.process_time()
    scores = [1 - matcher.run(templates[a], templates[b]) for a, b in pairs]
    compare_s = (time.process_time() - encoded) / len(pairs)
    np.savez(results_file, scores=scores, encode_s=(encoded - began) / len(strips), compare_s=compare_s)


if __name__ == "__main__":
    main(*sys.argv[1:])
