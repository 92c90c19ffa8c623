"""Finding a child without biometrics, as the nurse types."""

import re

from kiosk.desk.details import clean_text
from kiosk.desk.name_index import NameIndex
from kiosk.desk.session import Desk
from kiosk.desk.spelling import plain_words
from kiosk.progress import Progress, silent
from kiosk.register.child import Child
from kiosk.register.faults import Damaged
from kiosk.reports.card_code import read_card_code

MAX_WORDS = 8
MIN_SPACED_DIGITS = 5  # "0712 34" is one number, and "block 4 12" two

# An unnamed baby is labelled "Girl of Amina". Such words need not match, though Baby may be a name.
_LABEL_WORDS = frozenset(plain_words("baby girl boy of bébé fille garçon de طفل طفلة ابن ابنة بنت का की बेटा बेटी शिशु"))


def load_names(desk: Desk, progress: Progress = silent) -> None:
    """Call in the background after signing in, so that the first search does not wait."""
    desk.shared(NameIndex).refresh(progress)


def search(desk: Desk, text: str, limit: int = 50) -> list[Child]:
    """The best fits first, by name, former name, carer, phone, place, band, card number, id or a card's QR text."""
    code = read_card_code(text)
    id = code.child if code else clean_text(text).lower()
    if re.fullmatch("[0-9a-f]{24}", id):
        return [child] if (child := desk.register.find(id)) else []
    words = _query_words(clean_text(text))
    if not words:
        return []
    needed = [word for word in words if word not in _LABEL_WORDS] or words
    index = desk.shared(NameIndex)
    index.refresh(silent)
    ids = index.best(needed, [word for word in words if word not in needed], limit)
    if not ids and index.feed.unreadable:
        raise Damaged
    return [child for id in ids if (child := desk.register.find(id))]


def _query_words(text: str) -> list[str]:
    def joined(number: re.Match[str]) -> str:
        digits = number[0].replace(" ", "")
        return digits if len(digits) >= MIN_SPACED_DIGITS else number[0]

    words = " ".join(plain_words(re.sub(r"^\(\d\)", "", text)))  # a twin's label begins with the birth order
    return list(dict.fromkeys(re.sub(r"\d+( \d+)+", joined, words).split()))[:MAX_WORDS]
