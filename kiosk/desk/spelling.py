"""Typed text reduced to what stays the same however it is keyed: digits, accents, case and script."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

_DIGIT = re.compile(r"\d")
# Arabic letters typed for each other and marks often left out; the Indian nasal dot, which names spell with n.
_FOLDS = str.maketrans("أإآٱاىیةک", "aaaaaييهك", "ًٌٍَُِّْـ") | dict.fromkeys(map(ord, "ंং"), ord("n"))
_REPEAT = re.compile(r"(.)\1+")
_CONSONANTS = str.maketrans("dgqbzf", "tkkpsp", "aeiouyw")
_MAX_READINGS = 6
_SAID_AS = {
    "ph": ["p"],
    "bh": ["b"],
    "sh": ["s"],
    "ch": ["s", "k"],
    "kh": ["k"],
    "gh": ["k", ""],
    "th": ["t", "s"],  # Uthman, Osman
    "dh": ["t"],
    "dj": ["j"],
    "x": ["h", "ks"],  # Somali, and the rest
    "c": ["k", "s", ""],  # in Somali, Arabic's ع
    "v": ["v", ""],  # Hindi's व is written v or w
}


def ascii_digits(text: str) -> str:
    """The text with Arabic, Devanagari, full-width and all other digits as 0 to 9."""
    return text if text.isascii() else _DIGIT.sub(lambda digit: str(int(digit[0])), text)


def plain(text: str) -> str:
    """Lower-case ASCII, for comparing only. Invisible direction marks are dropped."""
    return (text if text.isascii() else anyascii(unicodedata.normalize("NFKC", text).translate(_FOLDS))).lower()


def plain_words(text: str) -> list[str]:
    """The runs of letters and the runs of digits in `plain(text)`. An apostrophe does not end a word."""
    return re.findall(r"[a-z]+|[0-9]+", without_apostrophes(plain(text)))


def without_apostrophes(text: str) -> str:
    return text.replace("'", "").replace("`", "")


@lru_cache(maxsize=1 << 14)
def sounds(word: str) -> tuple[str, ...]:
    """Consonant outlines of a plain word, one for each way to say it: Mohammed, Maxamed and محمد share "mhmt".

    Vowels go because Arabic and the Indian scripts leave them out, and voicing because Tamil does.
    """
    readings = [word]
    for letters, ways in _SAID_AS.items():
        if any(letters in reading for reading in readings):
            readings = [reading.replace(letters, way) for reading in readings for way in ways][:_MAX_READINGS]
    outlines = (_REPEAT.sub(r"\1", reading.removesuffix("h").translate(_CONSONANTS)) for reading in readings)
    return tuple(dict.fromkeys(outlines))
