"""Drawn near-infrared eyes. No photograph is used anywhere.

`photo` draws the same eye at different visits; `labelled` draws scenes with exact labels for training the segmenter.
"""
