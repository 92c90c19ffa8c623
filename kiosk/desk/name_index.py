"""Every child's words and numbers in memory. A query scores the vocabulary once, not each child."""

import re
import threading
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice, pairwise

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from kiosk.desk.card_number import card_number
from kiosk.desk.spelling import plain_words, sounds
from kiosk.progress import Progress
from kiosk.register.child import Child
from kiosk.register.derived import Derivation, Feed
from kiosk.register.register import Register

Scores = NDArray[np.float32]

MAX_WORD_LETTERS = 20
PHONE_DIGITS = 8  # the end of a number, which is the same with and without its country code
MIN_INSIDE = 4  # shorter text is found only at the start of a word
# Adding holds the interpreter's lock, so a large register is added in helpings, between which the window answers.
LEAST_HELPING, MOST_HELPINGS = 2000, 25

NAME, OLD_NAME, CARER, PLACE, PHONE, CARD = "nocptk"
WEIGHTS = {NAME: 1.0, OLD_NAME: 0.95, CARER: 0.9, PLACE: 0.7, PHONE: 0.9, CARD: 1.0}
# How well a typed word fits, best first. Only their order matters.
SAME, BEGINS, SOUNDS_SAME, ONE_SLIP, INSIDE, SOUND_BEGINS = 1.0, 0.8, 0.5, 0.55, 0.4, 0.2
VOWELS_AGREE = 0.25  # at most, on top of a match by sound: Hassan before Hussein
MIN_LIKENESS = 0.45  # in spelling, for a match by sound: Cusmaan and عثمان, the least alike pair tried, reach 0.5

_SERVANT_OF = re.compile("a?bd(i|[aeou]l)?")  # Abdul Rahman is also written as one word


def entries(child: Child) -> bytes:
    """Words on one line and numbers on the next, each as `field:spelling:sound`."""
    found: dict[str, None] = {}
    for field, text in _texts(child):
        words = plain_words(text)
        words += [first + second for first, second in pairwise(words) if _SERVANT_OF.fullmatch(first)]
        for word in (word[:MAX_WORD_LETTERS] for word in words):
            found |= {f"{field}:{word}:{sound}": None for sound in (("",) if word.isdigit() else sounds(word))}
    lines = (" ".join(entry for entry in found if entry[2].isdigit() == numbers) for numbers in (False, True))
    return "\n".join(lines).encode()


def _texts(child: Child) -> Iterator[tuple[str, str]]:
    details = child.details
    yield NAME, details.name
    yield from ((OLD_NAME, name) for name in (*details.aliases, *child.former_names, details.band))
    yield OLD_NAME, details.source_id.removeprefix(child.id)
    yield from ((CARER, carer.name) for carer in details.carers)
    yield from ((CARD, card_number(id).replace(" ", "")) for id in (child.id, *child.linked))
    if not details.protected:  # or a search would confirm where a protected child lives
        yield PLACE, details.place
        for phone in (phone for carer in details.carers for phone in re.split("[,;/]", carer.phone)):
            yield PHONE, "".join(word for word in plain_words(phone) if word.isdigit())


def _voiced(spelling: bytes) -> bytes:
    """Arabic writes its long vowels as y and w."""
    return spelling.replace(b"y", b"i").replace(b"w", b"u")


def _letter_sets(spellings: NDArray[np.bytes_]) -> NDArray[np.uint32]:
    """A bit for each letter that a word has, which rules out most words before any is compared."""
    letters = spellings.view(np.uint8).reshape(len(spellings), -1)
    return np.bitwise_or.reduce((letters > 0).astype(np.uint32) << (letters % 32), axis=1)


class Vocabulary:
    """Distinct entries, and the rows that hold each."""

    def __init__(self) -> None:
        self._numbering: defaultdict[bytes, int] = defaultdict(count().__next__)
        self._letters = np.empty(0, np.uint32)
        self._spellings = self._sounds = np.empty(0, f"S{MAX_WORD_LETTERS}")
        self._fields, self._weights = np.empty(0, "S1"), np.empty(0, np.float32)
        self._entries = self._rows = np.empty(0, np.int32)

    def add(self, first_row: int, lines: list[bytes]) -> None:
        held = np.fromiter(map(self._numbering.__getitem__, b" ".join(lines).split()), np.int32)
        rows = np.arange(first_row, first_row + len(lines), dtype=np.int32)
        self._entries = np.append(self._entries, held)
        self._rows = np.append(self._rows, np.repeat(rows, [line.count(b":") // 2 for line in lines]))
        if parts := b":".join(islice(self._numbering, len(self._spellings), None)):
            pieces = parts.split(b":")
            fields, spellings, outlines = pieces[0::3], np.array(pieces[1::3]), pieces[2::3]
            self._letters = np.append(self._letters, _letter_sets(spellings))
            self._spellings = np.append(self._spellings, spellings)
            self._sounds = np.append(self._sounds, outlines)
            self._fields = np.append(self._fields, fields)
            self._weights = np.append(self._weights, np.array([WEIGHTS[f.decode()] for f in fields], np.float32))

    def row_scores(self, word: str, rows: int) -> Scores:
        """How well each row's best entry fits the word; zero where none does."""
        fit = (self._number_fit(word) if word.isdigit() else self._word_fit(word)) * self._weights
        hits = np.flatnonzero((fit > 0)[self._entries])
        scores = np.zeros(rows, np.float32)
        np.maximum.at(scores, self._rows[hits], fit[self._entries[hits]])
        return scores

    def _spelling_fit(self, typed: bytes) -> Scores:
        begins = np.strings.startswith(self._spellings, typed)
        return np.where(self._spellings == typed, np.float32(SAME), begins * np.float32(BEGINS))

    def _number_fit(self, number: str) -> Scores:
        fit = self._spelling_fit(number.encode())
        if len(number) >= MIN_INSIDE:
            inside = np.strings.find(self._spellings, (number.lstrip("0") or number)[-PHONE_DIGITS:].encode()) >= 0
            fit[inside & (fit == 0) & (self._fields == PHONE.encode())] = INSIDE
        return fit

    def _word_fit(self, word: str) -> Scores:
        typed = word.encode()
        fit, by_sound = self._spelling_fit(typed), np.zeros(len(self._spellings), np.float32)
        for sound in (sound.encode() for sound in sounds(word) if sound and len(word) > 1):
            if len(sound) > 2:
                by_sound = np.maximum(by_sound, np.strings.startswith(self._sounds, sound) * np.float32(SOUND_BEGINS))
            by_sound[self._sounds == sound] = SOUNDS_SAME
        heard = np.flatnonzero(by_sound)
        likeness = (
            process.cdist([typed], self._spellings[heard].tolist(), scorer=fuzz.ratio, processor=_voiced)[0] / 100
        )
        fit[heard] = np.maximum(fit[heard], (by_sound[heard] + VOWELS_AGREE * likeness) * (likeness >= MIN_LIKENESS))
        if len(typed) >= MIN_INSIDE:
            near = np.flatnonzero(np.bitwise_count(_letter_sets(np.array([typed])) & ~self._letters) <= 1)
            slips = process.cdist([typed], self._spellings[near].tolist(), scorer=OSA.distance, score_cutoff=1)[0]
            inside = np.strings.find(self._spellings[near], typed) > 0
            fit[near] = np.maximum(fit[near], np.where(slips == 1, ONE_SLIP, inside * INSIDE))
        return fit


class NameIndex:
    """An edited child gets a new row, and the old one is struck out."""

    def __init__(self, register: Register) -> None:
        self.feed = Feed(register, Derivation("names", "1", entries))
        self._lock = threading.Lock()
        self._words, self._numbers = Vocabulary(), Vocabulary()
        self._children: list[str] = []
        self._row_of: dict[str, int] = {}
        self._struck: list[int] = []
        self._waiting: dict[str, bytes] = {}  # survives a cancelled load

    def refresh(self, progress: Progress) -> None:
        with self._lock:
            self._waiting.update(self.feed.updates(progress))
            self._struck += [self._row_of.pop(child) for child in self._waiting if child in self._row_of]
            living = ((child, value.split(b"\n")) for child, value in self._waiting.items() if value)
            while new := dict(islice(living, max(LEAST_HELPING, len(self._waiting) // MOST_HELPINGS))):
                self._words.add(len(self._children), [words for words, _ in new.values()])
                self._numbers.add(len(self._children), [numbers for _, numbers in new.values()])
                self._row_of.update(zip(new, count(len(self._children))))
                self._children += new
            self._waiting = {}

    def best(self, words: list[str], optional: list[str], limit: int) -> list[str]:
        """Children who fit every word or, failing that, all but one of three or more. Newer records win ties."""
        with self._lock:
            scores = np.array([self._scores(word[:MAX_WORD_LETTERS]) for word in (*words, *optional)])
            scores[:, self._struck] = 0
            fitted = np.count_nonzero(scores[: len(words)], axis=0)
            rows = np.flatnonzero(fitted == len(words))
            if not rows.size and len(words) > 2:
                rows = np.flatnonzero(fitted == len(words) - 1)
            ranked = rows[np.argsort(scores[:, rows].sum(axis=0), kind="stable")[::-1]]
            return [self._children[row] for row in ranked[:limit]]

    def _scores(self, word: str) -> Scores:
        return (self._numbers if word.isdigit() else self._words).row_scores(word, len(self._children))
