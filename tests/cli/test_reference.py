import re
import subprocess
import sys
from pathlib import Path

import typer

from kiosk.cli.app import app

ROOT = Path(__file__).parents[2]


def test_the_reference_has_every_command_with_its_arguments_and_options():
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    usages = {
        " ".join([name, *(p.metavar if p.param_type_name == "argument" else p.opts[0] for p in command.params)])
        for name, command in typer.main.get_group(app).commands.items()
    }
    assert {f"{usage} --json" for usage in re.findall(r"^\| `(.+?)`", page, re.MULTILINE)} == usages


def test_help_loads_no_heavy_library():
    code = "import sys; from kiosk.cli.app import run; run(['--help']); print(*sys.modules, file=sys.stderr)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stderr.split()
    assert "typer" in loaded and not {"numpy", "cv2", "PySide6", "numba", "cryptography"} & set(loaded)


def test_links_in_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("models/*.md")]:
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
