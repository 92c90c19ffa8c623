"""Typed text reduced to what stays the same however it is keyed: digits, accents, case and script."""

import re
import unicodedata

from anyascii import anyascii

_DIGIT = re.compile(r"\d")


def ascii_digits(text: str) -> str:
    """The text with Arabic, Devanagari, full-width and all other digits as 0 to 9."""
    return text if text.isascii() else _DIGIT.sub(lambda digit: str(int(digit[0])), text)


def plain(text: str) -> str:
    """Lower-case ASCII, for comparing only. Invisible direction marks are dropped."""
    return (text if text.isascii() else anyascii(unicodedata.normalize("NFKC", text))).lower()


def plain_words(text: str) -> list[str]:
    """The runs of letters and the runs of digits in `plain(text)`."""
    return re.findall(r"[a-z]+|[0-9]+", plain(text))
