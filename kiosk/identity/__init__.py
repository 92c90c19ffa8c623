"""From scores to decisions: the gallery, calibration and fusion."""
