"""The command that checks the program, the stick and the computer."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from kiosk.cli.terminal import Json, answer, columns, open_desk, progress_bar

commands = typer.Typer()


@commands.command()
def doctor(
    folder: Annotated[
        Path | None, typer.Argument(metavar="REGISTER", help="Also check this register's dates and last backup.")
    ] = None,
    self_test: Annotated[bool, typer.Option("--self-test", help="Only try recognition on drawn images.")] = False,
    as_json: Json = False,
) -> None:
    """Check the models, storage, clock, cameras and last backup. Exit 1 if something would stop work."""
    from kiosk.desk import diagnosis
    from kiosk.resources import default_register

    if self_test:
        findings = diagnosis.self_tests()
    else:
        with open_desk(folder) if folder else nullcontext() as desk, progress_bar("Checking") as progress:
            findings = diagnosis.quick_checks(folder or default_register(), desk)
            if not findings[0].problem:  # damaged models cannot be tried
                findings += diagnosis.slow_checks(progress)
    stopping = [finding.problem for finding in findings if finding.problem and finding.blocking]
    checks = {finding.subject: str(finding.problem or "ok") for finding in findings}
    answer(as_json, {"ok": not stopping, "checks": checks}, columns(checks.items()))
    if stopping:
        raise stopping[0]
