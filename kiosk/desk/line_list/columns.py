"""What each column of a line list holds, going by its title."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from kiosk.desk.schedules import vaccine_named
from kiosk.desk.spelling import plain_words
from kiosk.immunisation.schedule import Schedule

MAX_TITLE_LETTERS = 200

_TITLES = {
    "id": "id, child id, patient id, record id, unique id, register number, registration number, reg no, card no, "
    "card number, identifiant, matricule, رقم التسجيل, المعرف, पंजीकरण संख्या",
    "name": "name, names, full name, child, child name, baby, baby name, infant name, patient name, nom, nom enfant, "
    "nom complet, nom et prénom, nom et prénoms, nombre, nome, nombre niño, الاسم, اسم الطفل, नाम, बच्चे का नाम",
    "first name": "first name, given name, child first name, prénom, prénoms, prénom enfant, vorname, الاسم الأول",
    "middle name": "middle name, second name",
    "last name": "last name, surname, family name, child last name, nom famille, apellido, apellidos, nachname, اللقب",
    "aliases": "aliases, alias, other names",
    "sex": "sex, gender, child sex, sexe, genre, sexo, geschlecht, الجنس, النوع, लिंग",
    "born": "born, born on, dob, birth, date birth, birth date, birthday, child dob, naissance, date naissance, né le, "
    "fecha nacimiento, data nascimento, geburtsdatum, تاريخ الميلاد, تاريخ الولادة, जन्म तिथि, जन्म तारीख",
    "estimated": "estimated, born estimated, dob estimated, estimée",
    "birth order": "birth order, twin order, twin number, rang",
    "place": "place, village, block, camp, address, location, area, residence, lieu, adresse, quartier, localité, "
    "lugar, aldea, dirección, aldeia, ort, القرية, العنوان, المكان, गाँव, गांव, पता",
    "status": "status, statut",
    "carer": "carer, carer name, caregiver, caregiver name, guardian, guardian name, parent, parent name, "
    "mother guardian, mother caregiver, tuteur, accompagnant, responsable, cuidador, ولي الأمر, अभिभावक",
    "mother": "mother, mother name, mother full name, mère, nom mère, madre, nombre madre, mãe, nome mãe, mutter, "
    "الأم, اسم الأم, माता, माँ, माता का नाम, माँ का नाम",
    "father": "father, father name, père, nom père, padre, pai, vater, الأب, اسم الأب, पिता, पिता का नाम",
    "carer phone": "phone, phone number, phone no, telephone, tel, mobile, mobile number, mobile no, contact, "
    "contact number, carer phone, caregiver phone, mother phone, teléfono, telefone, telefon, الهاتف, رقم الهاتف, "
    "फ़ोन, मोबाइल",
    "carer relationship": "relationship, carer relationship, lien",
    "vaccine": "vaccine, antigen, vaccine name, vaccin, vacuna, vacina, اللقاح, टीका",
    "date": "date, date given, given on, dose date, vaccination date, date vaccination, vaccine date, تاريخ التطعيم",
    "lot": "lot, lot number, batch, batch number",
}
_SMALL_WORDS = frozenset(("of", "the", "s", "de", "du", "del", "da", "la", "l"))
_DATE_WORDS = frozenset(("date", "given", "on", "vaccination"))
_ABOUT_A_CHILD = frozenset(("id", "name", "first name", "last name", "born", "carer", "mother"))
_HINT = re.compile(r"[(\[].*[)\]]|\b[djm]{2}[-/.][djm]{2}[-/.][ya]{2,4}|\byyyy-mm-dd", re.IGNORECASE)


@dataclass(frozen=True)
class DoseColumn:
    vaccine: str
    campaign: bool
    date_at: int
    lot_at: int | None


@dataclass
class Columns:
    fields: dict[str, int] = field(default_factory=dict)  # positions, by the keys of `_TITLES` and "carer 2 phone"
    doses: list[DoseColumn] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)

    @property
    def rating(self) -> int:
        known = len(self.fields) + len(self.doses)
        return known if known > 1 and self.fields.keys() & _ABOUT_A_CHILD else 0


def read_columns(schedule: Schedule, header: Sequence[str]) -> Columns:
    """Of two columns for one field, the first is read."""
    columns = Columns()
    titles = {at: title[:MAX_TITLE_LETTERS] for at, title in enumerate(header) if title.strip()}
    lots = {_key(title).replace("lot", "").replace("batch", ""): at for at, title in titles.items() if _is_lot(title)}
    for at, title in titles.items():
        meaning = _MEANINGS.get(_key(title))
        if further := re.fullmatch(r"carer(\d\d?)(phone|relationship)?", _key(title)):
            meaning = " ".join(filter(None, ("carer", *further.groups())))
        words = [word for word in plain_words(title) if word not in _DATE_WORDS]
        if meaning and meaning not in columns.fields:
            columns.fields[meaning] = at
        elif vaccine := _vaccine(schedule, words) or _vaccine(schedule, plain_words(_HINT.sub("", title))):
            lot_at = lots.get(_key(title).replace("date", ""))
            columns.doses.append(DoseColumn(vaccine, "campaign" in words, at, lot_at))
    if "vaccine" not in columns.fields:
        columns.fields = {name: at for name, at in columns.fields.items() if name not in ("date", "lot")}
    used = {*columns.fields.values(), *(at for dose in columns.doses for at in (dose.date_at, dose.lot_at))}
    columns.ignored = [title.strip() for at, title in titles.items() if at not in used and title != "card_number"]
    return columns


def _vaccine(schedule: Schedule, words: list[str]) -> str | None:
    name = " ".join(word for word in words if word != "campaign" and word not in (*_DATE_WORDS, *_SMALL_WORDS))
    return vaccine_named(schedule, re.sub(r"(?<=\w) dose [1-9]\d?$", "", name))


def _is_lot(title: str) -> bool:
    return bool({"lot", "batch"} & set(plain_words(title)))


def _key(title: str) -> str:
    """The same for "Mother's name", "MOTHER_NAME" and "Name of the mother (in full)"."""
    words = [word for word in plain_words(re.sub("['’]", " ", _HINT.sub("", title))) if word not in _SMALL_WORDS]
    if words[:1] == ["name"]:
        words = [*words[1:], "name"]
    return re.sub("(?<=mother|father)s|(?<=child|carer)s|(?<=date)of", "", "".join(words))


_MEANINGS = {_key(title): meaning for meaning, titles in _TITLES.items() for title in titles.split(", ")}
