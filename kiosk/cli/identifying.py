"""Commands that enrol, find and check a child by finger or eye."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kiosk.cli.records import Born, Carer, Name, Phone, Place, Sex
from kiosk.cli.terminal import ChildId, Json, RegisterFolder, answer, columns, open_desk, progress_bar
from kiosk.errors import Refusal
from kiosk.positions import Position

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from kiosk.desk.enrolling import Enrolment
    from kiosk.identity.matching import Match
    from kiosk.identity.modalities import Capture

commands = typer.Typer()

_IMAGE = typer.Option("--image", metavar="POSITION=FILE", help=f"Repeat for each of: {' '.join(Position)}.")
Images = Annotated[list[str], _IMAGE]
OptionalImages = Annotated[list[str] | None, _IMAGE]
Agreed = Annotated[bool, typer.Option("--consent", help="The carer agreed to fingers and eyes being stored.")]
NotDuplicate = Annotated[bool, typer.Option("--not-duplicate", help="This is none of the children who were shown.")]


@commands.command()
def enrol(
    folder: RegisterFolder,
    name: Name = None,
    carer: Carer = None,
    phone: Phone = None,
    sex: Sex = None,
    born: Born = None,
    place: Place = None,
    agreed: Agreed = False,
    sharing: Annotated[bool, typer.Option("--sharing", help="The carer agreed to named exports.")] = False,
    images: OptionalImages = None,
    not_duplicate: NotDuplicate = False,
    twin_of: Annotated[str | None, typer.Option(metavar="CHILD", help="Copy this twin's household.")] = None,
    as_json: Json = False,
) -> None:
    """Enrol a child, after searching for them. Every detail and every image is optional."""
    from kiosk.cli import views
    from kiosk.desk import consent, enrolling, records
    from kiosk.modality import Retake
    from kiosk.register.events import Details, SkipReason

    if images and not agreed:
        raise Refusal("Fingers and eyes are stored only with the carer's consent; ask, then add --consent.")
    with open_desk(folder, writes=True) as desk, progress_bar("Searching") as progress:
        twin = records.open_record(desk, twin_of) if twin_of else None
        household = enrolling.twin_details(desk, twin) if twin else Details()
        typed = {"name": name, "carer": carer, "phone": phone, "sex": sex, "born": born, "place": place}
        details = views.typed_details(household, desk.today, **typed)
        captures, refused = _captures(images or [])
        if refused and not captures and set(refused.values()) <= {Retake.NO_FINGER, Retake.NO_EYE}:
            if as_json:
                answer(as_json, {"child": None, "duplicates": [], "refused": refused}, "")
            raise Refusal(
                "No picture shows a finger or an eye, so nothing was saved; retake them, or leave out --image."
            )
        reviewed = enrolling.review(desk, captures, progress, twin_of=twin)
        enrolment = enrolling.enrol(
            desk,
            details,
            consent.answered(biometrics=agreed, sharing=sharing, given_by=carer or "") if agreed or sharing else None,
            captures,
            twin_of=twin,
            not_duplicates=[match.child.id for match in reviewed.duplicates] if not_duplicate else (),
            skipped=SkipReason.POOR_PRINTS if images else None,
            reviewed=reviewed,
        )
    _show_enrolment(as_json, enrolment, refused)


@commands.command("add-images")
def add_images(
    folder: RegisterFolder,
    child: ChildId,
    images: Images,
    agreed: Agreed = False,
    not_duplicate: NotDuplicate = False,
    as_json: Json = False,
) -> None:
    """Add fingers or eyes to an existing record."""
    from kiosk.desk import consent, enrolling, records

    with open_desk(folder, writes=True) as desk, progress_bar("Searching") as progress:
        record = records.open_record(desk, child)
        captures, refused = _captures(images)
        if not captures:
            raise Refusal("No picture can be used, so nothing was saved: {reason}", reason=next(iter(refused.values())))
        reviewed = enrolling.review(desk, captures, progress, child=record)
        others = [match.child.id for match in reviewed.duplicates] if not_duplicate else []
        with desk.register.vault.writing():
            if agreed and (not_duplicate or not reviewed.duplicates):
                sharing = bool(record.consent and record.consent.sharing)
                consent.record_consent(desk, record, consent.answered(biometrics=True, sharing=sharing))
            enrolment = enrolling.add_captures(desk, record, captures, not_duplicates=others, reviewed=reviewed)
    _show_enrolment(as_json, enrolment, refused)


@commands.command()
def identify(
    folder: RegisterFolder,
    images: Images,
    sex: Sex = None,
    born: Born = None,
    place: Place = None,
    as_json: Json = False,
) -> None:
    """Find a child by finger or eye. Sex, age and place only reorder weak candidates."""
    from kiosk.cli import views
    from kiosk.desk import exchange, finding
    from kiosk.register.events import Details

    with open_desk(folder) as desk, progress_bar("Searching") as progress:
        known = views.typed_details(Details(), desk.today, sex=sex, born=born, place=place)
        captures, refused = _captures(images)
        found = finding.find(desk, captures, finding.Hints(known.sex, known.born, known.place), progress)
        sites = exchange.sites_searched(desk)
    candidates = _candidates(found.candidates)
    lines = [f"{found.outcome.replace('_', ' ').capitalize()}.", views.listing(candidates), _reasons(refused)]
    lines += [f"Try the {found.ask_for.replace('_', ' ')}."] if found.ask_for else []
    lines += [f"Searched {site}, as of {day}." for site, day in sites.items() if captures]
    result = {"outcome": found.outcome, "candidates": candidates, "refused": refused, "ask_for": found.ask_for}
    answer(as_json, result | {"searched": found.searched, "sites": sites}, "\n".join(filter(None, lines)))


@commands.command()
def verify(folder: RegisterFolder, child: ChildId, images: Images, as_json: Json = False) -> None:
    """Check that a baby is the one on a record. Every check is logged."""
    from kiosk.cli import views
    from kiosk.desk import records, swap_check

    with open_desk(folder, writes=True) as desk:
        record = records.open_record(desk, child)
        captures, refused = _captures(images)
        check = swap_check.verify(desk, record, captures)
    candidates = _candidates(check.others)
    lines = [f"{check.verdict.capitalize()}.", _reasons(refused)]
    lines += [f"Try the {check.ask_for.replace('_', ' ')}."] if check.ask_for else []
    lines += ["This may be:", views.listing(candidates)] if candidates else []
    result = {"outcome": check.verdict, "child": record.id, "candidates": candidates, "refused": refused}
    answer(as_json, result | {"ask_for": check.ask_for}, "\n".join(filter(None, lines)))


def _captures(images: list[str]) -> "tuple[list[Capture], dict[Position, str]]":
    """What can be used, and why the rest cannot. A file that cannot be read refuses the whole command."""
    from kiosk.identity.modalities import Capture, capture
    from kiosk.identity.workers import in_parallel
    from kiosk.images import read_image

    files: dict[Position, Path] = {}
    for image in images:
        typed, _, file = image.partition("=")
        name = typed.strip().lower().replace("-", "_").replace(" ", "_")
        if name not in tuple(Position) or not file:
            raise Refusal("Give each image as POSITION=FILE, with one of: {names}.", names=", ".join(Position))
        if name in files:
            raise Refusal("There are two images for {position}; give one.", position=name)
        files[Position(name)] = Path(file).expanduser()
    results = in_parallel(lambda position: capture(position, read_image(files[position])), list(files))
    refused = {position: result for position, result in zip(files, results, strict=True) if isinstance(result, str)}
    return [result for result in results if isinstance(result, Capture)], dict(refused)


def _candidates(matches: "Iterable[Match]") -> list[dict[str, Any]]:
    from kiosk.cli import views
    from kiosk.register.events import Relation

    return [
        views.brief(match.child)
        | {"evidence": round(match.evidence, 1), "matched": match.agreeing, "twins": match.child.related(Relation.TWIN)}
        for match in matches
    ]


def _reasons(refused: "Mapping[Position, str]") -> str:
    return columns((position, reason) for position, reason in refused.items())


def _show_enrolment(as_json: bool, enrolment: "Enrolment", unusable: "Mapping[Position, str]") -> None:
    from kiosk.cli import views

    refused, duplicates = {**unusable, **enrolment.refused}, _candidates(enrolment.duplicates)
    if child := enrolment.child:
        result = views.brief(child) | {"positions": child.positions}
        text = f"Saved {result['label']}: card {result['card_number']}, id {child.id}."
    else:
        result = {"child": None}
        text = f"Not saved. If this child is none of these, add --not-duplicate.\n{views.listing(duplicates)}"
    answer(as_json, result | {"duplicates": duplicates, "refused": refused}, f"{text}\n{_reasons(refused)}".strip())
