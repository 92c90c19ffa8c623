"""The master prints that the finger recipes draw from, grown once and kept beside the checkpoints."""

from pathlib import Path

import numpy as np

from kiosk.synthetic.finger.master import Master, grow_master

COUNT = 500
SEED = 1


def masters(work: Path) -> list[Master]:
    kept = work / "finger-masters.npz"
    if not kept.exists():
        work.mkdir(parents=True, exist_ok=True)
        grown = [grow_master(np.random.default_rng((SEED, number))) for number in range(COUNT)]
        ridges = np.stack([master.ridges for master in grown]).astype(np.float16)
        np.savez(kept, *(master.minutiae for master in grown), ridges=ridges)
    with np.load(kept) as saved:
        return [Master(plane.astype(np.float32), saved[f"arr_{n}"]) for n, plane in enumerate(saved["ridges"])]
