"""Child-CLEF, the method of the contactless fingerprint paper, as a baseline. See docs/methods.md."""
