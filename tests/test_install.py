"""The package as users install it. Its dependencies are those already here, so nothing is downloaded."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def wheel(source, folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, source], check=True)
    return next(folder.glob("*.whl"))


def git_url(source, folder):
    """Through a commit, so that a file that .gitignore hides is missed."""
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Source"]):
        subprocess.run(["git", *arguments], cwd=source, check=True)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_installed_elsewhere_it_builds_a_pdf(package, tmp_path):
    source, site, work = (tmp_path / name for name in ("source", "site", "work"))
    for name in ("reportgen", "templates"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    subprocess.run([*PIP, "install", *OFFLINE, "--no-compile", "--target", site, package(source, tmp_path)], check=True)
    work.mkdir()
    shutil.copy(ROOT / "examples/cattle.csv", work)

    def run(*command):
        return subprocess.check_output(command, cwd=work, env=os.environ | {"PYTHONPATH": str(site)}, text=True)

    templates = run(sys.executable, "-c", "from reportgen.text.resources import TEMPLATES; print(TEMPLATES)")
    assert Path(templates.strip()) == site / "reportgen/templates"
    assert (site / "reportgen/py.typed").exists()
    run(site / "bin/reportgen", "init", "cattle.csv")
    run(site / "bin/reportgen", "build", "cattle.yaml")
    pages = PdfReader(work / "reports/cattle.pdf").pages
    assert len(pages) > 3 and "cattle" in pages[0].extract_text().lower()
