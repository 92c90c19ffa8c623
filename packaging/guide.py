"""The one page that is printed and kept with the stick."""

from pathlib import Path

from PySide6.QtCore import QByteArray
from PySide6.QtSvg import QSvgRenderer

from kiosk.reports.pages import ACCENT, DOTS_PER_MM, TITLE, Pages, Style, pdf
from kiosk.resources import ASSETS

STEP_MM, PICTURE_MM = 30, 20

STEPS = (
    (
        "stick",
        "Start",
        "Plug in the stick and the camera. On Windows, open “Start Kiosk”; on Linux, “start-kiosk.sh”. "
        "Sign in. New here? Choose practice: those children are made up, and nothing is saved.",
    ),
    (
        "search",
        "Find the child first",
        "Show the card's code or the baby's fingertip to the camera, or search by name. "
        "Ask the carer's name before you reveal it. You decide whether it is the right child.",
    ),
    (
        "enrol",
        "Enrol a new baby",
        "Read the consent words aloud. The carer may say no, and the baby gets the same care. "
        "Every detail is optional, even the name.",
    ),
    (
        "finger",
        "Take the fingers, before the needle",
        "Wipe the finger. Hold the hand by the palm, with only the baby's fingertip in the picture. "
        "Follow the hint: the kiosk takes the picture by itself, or press the space bar. "
        "If the baby will not settle, skip.",
    ),
    ("eye", "Take the eyes only if they are open", "Never hold an eyelid. The eyes are always optional."),
    (
        "syringe",
        "Give what is due",
        "Untick anything that you do not give, and save with one tap. A mistake can be undone. Print the card.",
    ),
    (
        "shield",
        "Close the day",
        "Make a backup on a second stick, and keep the two apart. Wait for “safe to remove”. "
        "If the stick was pulled out, put the same one back: the kiosk says what was not saved.",
    ),
)


def write_guide(path: Path) -> None:
    with pdf(path, "Infant ID Kiosk") as pages:
        pages.text("Infant ID Kiosk: a day at the desk", TITLE)
        pages.text("Care never waits for the camera. If it fails, search by name and give the dose.", Style(12))
        pages.top += 8 * DOTS_PER_MM
        for number, (icon, title, text) in enumerate(STEPS, 1):
            draw_step(pages, icon, f"{number}. {title}", text)


def draw_step(pages: Pages, icon: str, title: str, text: str) -> None:
    side, top = PICTURE_MM * DOTS_PER_MM, pages.top
    drawing = (ASSETS / "icons" / f"{icon}.svg").read_bytes().replace(b"currentColor", ACCENT.encode())
    QSvgRenderer(QByteArray(drawing)).render(pages.painter, pages.box(0, side, side))
    start = 1.4 * side
    pages.write(pages.box(start, pages.width - start, 0.35 * side), title, Style(13, True, ACCENT))
    pages.top += 0.35 * side
    pages.write(pages.box(start, pages.width - start, 0.9 * side), text, Style(10.5))
    pages.top = top + (STEP_MM + 3) * DOTS_PER_MM
