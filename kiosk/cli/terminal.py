"""What the commands share: their usual arguments, signing in, progress and printing. Quick to import."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kiosk.errors import Refusal
from kiosk.progress import Progress, silent

if TYPE_CHECKING:
    from kiosk.desk.session import Desk

RegisterFolder = Annotated[Path, typer.Argument(metavar="REGISTER", help="The register's folder.")]
ChildId = Annotated[str, typer.Argument(metavar="CHILD", help="The child's id or card number.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


def silence_native_libraries() -> None:
    """libpng and libjpeg write straight to standard error, where a refusal must be the only line."""
    if sys.stderr:
        native = sys.stderr.fileno()
        sys.stderr = os.fdopen(os.dup(native), "w", 1, sys.stderr.encoding, sys.stderr.errors)
        os.dup2(os.open(os.devnull, os.O_WRONLY), native)


def is_attended() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def secret(variable: str, prompt: str, *, new: bool = False) -> str:
    """From the environment or, for a person at a terminal, from a prompt. Never from an argument, which others see."""
    if value := os.environ.get(variable):
        return value
    if not is_attended():
        raise Refusal("Set {variable}, or run this at a terminal.", variable=variable)
    return typer.prompt(prompt, hide_input=True, confirmation_prompt=new, err=True)


def passphrase(*, new: bool = False) -> str:
    return secret("KIOSK_PASSPHRASE", "Passphrase", new=new)


def operator_name() -> str | None:
    return os.environ.get("KIOSK_OPERATOR") or None


def open_desk(folder: Path, *, writes: bool = False) -> "Desk":
    """Sign in. A command that `writes` keeps other programs from writing until it ends."""
    from kiosk.desk import session
    from kiosk.register.opening import require_register

    require_register(folder)
    desk = session.sign_in(folder, operator_name(), passphrase())
    if writes:
        session.claim(desk)
    return desk


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """A bar on standard error, where that is a terminal."""
    if not sys.stderr.isatty():
        yield silent
        return
    import rich.console
    import rich.progress

    with rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def answer(as_json: bool, value: object, text: str) -> None:
    """Print a command's result: `value` (plain data, structs, dataclasses, dates) for scripts, `text` for people."""
    if as_json:
        import json

        import msgspec

        print(json.dumps(msgspec.to_builtins(value, str_keys=True)))
    else:
        encoding = sys.stdout.encoding or "utf-8"
        print(text.encode(encoding, "replace").decode(encoding))


def columns(rows: Iterable[Sequence[object]]) -> str:
    """Aligned plain text. None is blank."""
    cells = [["" if cell is None else str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
