"""Gathers the commands, and turns every refusal into one sentence and an exit code."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from kiosk import __version__
from kiosk.cli import (
    accounts,
    bench,
    doctor,
    documents,
    duplicates,
    exchange,
    identifying,
    line_lists,
    measuring,
    records,
    safekeeping,
    search,
    synthesise,
    vaccines,
)
from kiosk.errors import Refusal

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,  # plain help prints in half the time
    pretty_exceptions_enable=False,  # they show local variables, which may be a child's
    context_settings={"max_content_width": 120, "terminal_width": 120},
)


def show_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


@app.callback()
def kiosk_(
    version: Annotated[bool, typer.Option("--version", callback=show_version, help="Show the version.")] = False,
) -> None:
    """Find a baby's vaccination record by fingerprint or iris, with no network.

    `kiosk` or `kiosk REGISTER` opens the window, and `kiosk --practice` opens it on made-up children.
    Scripts sign in with KIOSK_PASSPHRASE and, where there are several operators, KIOSK_OPERATOR.
    """


DESK = identifying, search, records, vaccines, documents
OFFICE = accounts, safekeeping, exchange, duplicates, line_lists
WORKSHOP = doctor, measuring, synthesise, bench

for module in *DESK, *OFFICE, *WORKSHOP:
    app.add_typer(module.commands)


def command_names() -> list[str]:
    return list(typer.main.get_group(app).commands)


def is_command(word: str) -> bool:
    """Whether a lone argument is for the command line, and not a register for the window to open."""
    return word.startswith("-") or word in command_names() or (word.isalpha() and not Path(word).exists())


def run(arguments: Sequence[str]) -> int:
    try:
        return app(list(arguments), prog_name="kiosk", standalone_mode=False) or 0
    except Refusal as refusal:
        message, code = str(refusal), 1
    except typer.TyperException as error:
        message, code = error.format_message(), 2
    except typer.Abort:
        message, code = "Stopped.", 1
    except OSError as error:
        message, code = f"{error.filename or 'A file'} cannot be used: {error.strerror}.", 1
    print(" ".join(message.split()), file=sys.stderr)
    return code
