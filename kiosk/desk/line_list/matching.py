"""Which child a row is about: one in the register, one on an earlier row, or a new one.

Two records of one child can be linked later, but one record of two children loses one. So doubt means a new child.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date

from kiosk.desk.line_list.rows import NO_SOURCE_ID, Listed
from kiosk.desk.name_index import PHONE_DIGITS
from kiosk.desk.spelling import plain_words
from kiosk.errors import Refusal
from kiosk.register.child import Child
from kiosk.register.events import Details, Dose
from kiosk.register.register import Register

Key = tuple[str, ...]


class Matcher:
    def __init__(self, register: Register, children: Iterable[Child], salt: bytes) -> None:
        self._register, self._salt = register, salt
        self._known: dict[Key, list[str]] = {}
        for child in children:
            for key in _keys(child.details, child.former_names):
                self._known.setdefault(key, []).append(child.id)
        self._earlier: dict[Key, str] = {}
        self._alike: Counter[Key] = Counter()
        self._repeats: Counter[tuple[Key, tuple[Dose, ...]]] = Counter()
        self._taken: set[str] = set()

    def child_for(self, row: Listed) -> str:
        """An id, which may be new to the register. The same list always gives the same ids, even once erased."""
        details = row.details
        if re.fullmatch("[0-9a-f]{24}", details.source_id):  # from a kiosk's own export
            return details.source_id
        person = (*_likeness(details, details.name, row.steady_birth), details.sex or "", str(details.birth_order))
        identity = (*person, details.source_id, str(self._twin_number(row, person)))
        if identity not in self._earlier:
            self._alike[person] += 1
            self._earlier[identity] = self._choose(row, self._derived_id(person))
            self._taken.add(self._earlier[identity])
        return self._earlier[identity]

    def _twin_number(self, row: Listed, person: Key) -> int:
        """Like rows are one child if they have a name or an id. With neither, they are twins."""
        if row.details.name or row.details.source_id != NO_SOURCE_ID:
            return 0
        key = person, tuple(row.doses) if row.one_dose_a_row else ()
        self._repeats[key] += 1
        return self._repeats[key]

    def _derived_id(self, person: Key) -> str:
        while True:
            text = "\0".join((*person, str(self._alike[person])))
            id = hashlib.blake2b(text.encode(), key=self._salt, digest_size=12).hexdigest()
            if id not in self._taken:
                return id
            self._alike[person] += 1

    def _choose(self, row: Listed, derived: str) -> str:
        summary = self._register.vault.summary(derived)
        if summary and summary.erased:
            return derived
        ids = dict.fromkeys(id for key in _keys(row.details) for id in self._known.get(key, ()))
        others = (self._register.child(id) for id in ids if id not in self._taken)
        candidates = [child for child in others if _could_be(row.details, child.details)]
        if summary:
            candidates.insert(0, self._register.child(derived))

        def agreement(child: Child) -> tuple[bool, int]:
            held = {(fact.body.vaccine, fact.body.on) for fact in child.doses}
            same_doses = sum((dose.vaccine, dose.on) in held for dose in row.doses)
            return child.details.source_id == row.details.source_id, same_doses

        return max(candidates, key=agreement).id if candidates else derived


def require_identifiable(details: Details) -> None:
    if details.source_id == NO_SOURCE_ID and sum(map(bool, _facts(details, details.name, details.born))) < 2:
        raise Refusal("A row needs an id, or two of name, date of birth and carer.")


def _facts(details: Details, name: str, born: date | None) -> Key:
    return _folded(name), str(born or ""), _folded(next((carer.name for carer in details.carers if carer.name), ""))


def _likeness(details: Details, name: str, born: date | None) -> Key:
    """Name, birth and carer. The fewer of those there are, the more else must agree."""
    facts = _facts(details, name, born)
    phone = "".join(plain_words(details.carers[0].phone))[-PHONE_DIGITS:] if details.carers else ""
    household = () if all(facts) else (_folded(details.place), phone)
    return (*facts, *household, *([details.source_id] if sum(map(bool, facts)) < 2 else []))


def _keys(details: Details, former_names: tuple[str, ...] = ()) -> Iterator[Key]:
    """A list's id counts only with two other facts, because every list has a child number 1."""
    for name in (details.name, *former_names):
        yield _likeness(details, name, details.born)
        if details.source_id not in ("", NO_SOURCE_ID):
            name, born, carer = _facts(details, name, details.born)
            pairs = (name, born), (name, carer), (born, carer)
            yield from (("id", details.source_id, *pair) for pair in pairs if all(pair))


def _could_be(listed: Details, known: Details) -> bool:
    pairs = (listed.sex, known.sex), (listed.birth_order, known.birth_order)
    return all(None in pair or pair[0] == pair[1] for pair in pairs)


def _folded(text: str) -> str:
    return " ".join(plain_words(text)) or text
