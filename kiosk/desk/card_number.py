"""The short id on a card: ten digits from the child's id, and two check digits (ISO 7064, MOD 97-10).

Two children in a very large register may share one, so it finds records but never identifies one alone.
"""

from kiosk.desk.spelling import ascii_digits


def card_number(child: str) -> str:
    body = int(child, 16) % 10**10
    digits = f"{body:010}{98 - body * 100 % 97:02}"
    return " ".join(digits[start : start + 4] for start in (0, 4, 8))


def read_card_number(typed: str) -> str | None:
    """The card number as printed, from digits of any script; None if it is not one, or is mistyped."""
    digits = "".join(filter(str.isalnum, ascii_digits(typed)))
    if len(digits) != 12 or not digits.isdecimal():
        return None
    printed = card_number(f"{int(digits[:10]):x}")
    return printed if printed.replace(" ", "") == digits else None
