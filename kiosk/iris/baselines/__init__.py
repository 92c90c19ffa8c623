"""The encoders that the infant iris paper compares, each on our segmenter. See docs/methods.md."""
