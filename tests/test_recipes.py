"""Runs the shell steps of the CI recipes in a repository whose remote is a local folder."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[1]
HEADER, *LINES = (ROOT / "examples/gss_waves.csv").read_text().splitlines()
SPEC = """
dataset: wave.csv
method: mca
variables: ["ab*"]
waves: year
fail_on: [new_category]
report: {sections: [findings]}
"""
ENVIRONMENT = os.environ | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    "GIT_CONFIG_GLOBAL": os.devnull,
    "CI_COMMIT_BRANCH": "main",
    "GITHUB_OUTPUT": "outputs",
}
COMMIT = "git add . && git -c user.name=test -c user.email=test@example.invalid commit -qm Start"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the recipes run on Linux")


def shell(script, folder, check=False):
    return subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script], cwd=folder, env=ENVIRONMENT, check=check
    ).returncode


def github(folder):
    """Returns the exit code, and whether the reports were kept."""
    kept = False
    for step in yaml.safe_load((ROOT / "examples/ci/github-actions.yml").read_text())["jobs"]["report"]["steps"]:
        if "if" in step:
            (status,) = re.fullmatch(r"steps\.build\.outputs\.status == '(\d)'", step["if"]).groups()
            if (folder / "outputs").read_text() != f"status={status}\n":
                continue
        kept |= "upload-artifact" in step.get("uses", "")
        if "run" in step and step["name"] != "Install" and (code := shell(step["run"], folder)):
            return code, kept
    return 0, kept


def gitlab(folder):
    jobs = yaml.safe_load((ROOT / "examples/ci/gitlab-ci.yml").read_text())
    if code := shell("\n".join(jobs["report"]["script"]), folder):
        return code, False
    return shell("\n".join(jobs["flags"]["script"]), folder), True


def put_wave(folder, year, renamed=False):
    lines = [line for line in LINES if line.startswith(year)]
    lines = [re.sub(",1$", ",yes", line) for line in lines] if renamed else lines
    (folder / "wave.csv").write_text("\n".join([HEADER, *lines]))


def kept_waves(folder):
    kept = subprocess.check_output(["git", "show", "main:baseline/survey.json"], cwd=folder.parent / "remote")
    return [wave["wave"] for wave in json.loads(kept)["waves"]]


@pytest.fixture
def project(tmp_path):
    shell("git init -q --bare -b main remote && git init -qb main project", tmp_path, check=True)
    folder = tmp_path / "project"
    put_wave(folder, "1988")
    (folder / "survey.yaml").write_text(SPEC)
    shell("reportgen build survey.yaml --out baseline --format json", folder, check=True)
    (folder / "survey.yaml").write_text(f"{SPEC}baseline: baseline/survey.json\n")
    shell(f"git remote add origin ../remote && {COMMIT} && git push -qu origin main", folder, check=True)
    return folder


def test_nothing_is_published_unless_the_user_turns_it_on():
    hub, lab = (yaml.safe_load((ROOT / f"examples/ci/{it}.yml").read_text()) for it in ("github-actions", "gitlab-ci"))
    assert "pages" not in str(hub["jobs"]["report"])
    assert "vars.PUBLISH_REPORTS == 'yes'" in hub["jobs"]["publish"]["if"]
    assert lab["pages"]["rules"] == [{"if": '$PUBLISH_REPORTS == "yes"'}]


@pytest.mark.parametrize("job", [github, gitlab])
class TestRecipe:
    def test_a_wave_is_reported_and_kept_without_its_rows(self, job, project):
        put_wave(project, "1998")
        shell("reportgen build survey.yaml --format csv,parquet", project, check=True)
        assert job(project) == (0, True)
        assert {path.name for path in (project / "gathered").iterdir()} == {"index.html", "survey.html", "survey.pdf"}
        assert kept_waves(project) == ["1988", "1998"]

    def test_a_flagged_wave_is_reported_but_not_kept(self, job, project):
        put_wave(project, "1998", renamed=True)
        assert job(project) == (3, True)
        assert (project / "gathered/survey.pdf").exists()
        assert kept_waves(project) == ["1988"]

    def test_a_missing_baseline_is_refused(self, job, project):
        (project / "baseline/survey.json").unlink()
        assert job(project) == (2, False)
        assert not (project / "reports").exists()
