"""Made-up families in five scripts, for practice, tests and benchmarks. Common names, combined at random."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta


@dataclass(frozen=True)
class Family:
    """One child and their household. A newborn may have no name yet, and a carer no phone."""

    name: str
    sex: str  # "female" or "male"
    born: date
    carer: str
    phone: str
    place: str
    birth_order: int | None = None  # 1 and 2 for twins, who follow each other


@dataclass(frozen=True)
class _Language:
    girls: str
    boys: str
    syllables: str  # family and place names are built from these, so a large register has many different words


_LATIN = _Language(
    "Amina Fatuma Grace Mary Aïsha Zainab Esther Hawa Mariam Neema Achieng Khadija Hélène Awa Ruth Sahra Joy Nasra",
    "Mohammed Maxamed Yusuf John Ibrahim Hassan Hussein Baraka Moussa Daniel Omar Cabdi Otieno François Juma Peter",
    "ka ma ngo wa ki mu nya ba di lo se tu ra ko bi ye ndi sa go che fo la mbe zu",
)
_LANGUAGES = (
    _LATIN,
    _LATIN,
    _Language(
        "فاطمة مريم عائشة زينب خديجة آمنة سارة ليلى نور هدى سلمى حليمة رقية ياسمين",
        "محمد أحمد يوسف إبراهيم حسن حسين عمر علي خالد عبدالله مصطفى عثمان بلال آدم",
        "با سا حم دي را مو نا قا سم لي زي فر جا كر شا طو",
    ),
    _Language(
        "प्रिया अनीता सुनीता पूजा लक्ष्मी आरती कविता सीता रेखा गीता दिव्या मीना",
        "राहुल अमित अर्जुन रोहन विजय सुरेश कृष्ण मोहन दीपक संजय आरव रवि",
        "रा म पु र सिं ह ना थ दे व गो पा ल की शो चं",
    ),
    _Language(
        "லட்சுமி கவிதா மீனா பிரியா செல்வி அனிதா கீதா மலர் தேவி வள்ளி",
        "முருகன் கார்த்திக் அருண் செல்வம் குமார் ரவி கண்ணன் சுரேஷ் பாலா விஜய்",
        "க ம லை பு ர வே லு சா மி தி ரு னா கோ டி",
    ),
    _Language(
        "አልማዝ ትዕግስት ሐና ሰላም መሠረት ማርታ ፀሐይ ብርቱካን ሕይወት ራሔል",
        "አበበ ዳዊት ተስፋዬ ዮሐንስ ግርማ ከበደ ሰለሞን ኃይሌ ብርሃኑ ሙሉጌታ",
        "በ ቀ ለ ገ ብ ረ ወ ል ደ ታ ሰ መ ኮ ን",
    ),
)
_PLACES_PER_LANGUAGE = 12
_TWIN_SHARE = 0.015
_UNNAMED_UNTIL_DAYS = 28


def families(count: int, today: date, seed: int = 0, oldest_days: int = 3 * 365) -> Iterator[Family]:
    """`count` children born in the `oldest_days` up to today. The same seed gives the same children."""
    chance = random.Random(seed)
    places = {language: [_word(language, chance) for _ in range(_PLACES_PER_LANGUAGE)] for language in _LANGUAGES}
    while count > 0:
        language = chance.choice(_LANGUAGES)
        surname, age_days = _word(language, chance), chance.randint(0, oldest_days)
        household = Family(
            name="",
            sex="",
            born=today - timedelta(age_days),
            carer=f"{chance.choice(language.girls.split())} {surname}",
            phone=f"07{chance.randrange(10**8):08d}" if chance.random() < 0.7 else "",
            place=chance.choice(places[language]),
        )
        named = age_days > _UNNAMED_UNTIL_DAYS or chance.random() < 0.5
        for order in (1, 2) if count > 1 and chance.random() < _TWIN_SHARE else (None,):
            sex, names = chance.choice([("female", language.girls), ("male", language.boys)])
            name = f"{chance.choice(names.split())} {surname}" if named else ""
            yield replace(household, name=name, sex=sex, birth_order=order)
            count -= 1


def _word(language: _Language, chance: random.Random) -> str:
    return "".join(chance.choices(language.syllables.split(), k=chance.randint(3, 4))).capitalize()
