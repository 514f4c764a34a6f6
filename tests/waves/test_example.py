import json
import shutil
from pathlib import Path

from click.testing import CliRunner
from pytest import approx

from reportgen.cli import main

ROOT = Path(__file__).parents[2]


def test_the_chained_example_equals_the_stacked_one(tmp_path):
    for folder in ("configs", "examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    out = tmp_path / "reports/chained"
    specs = [tmp_path / "configs/abortion-waves.yaml", *sorted((tmp_path / "configs/chained").iterdir())]
    result = CliRunner().invoke(main, ["build", *map(str, specs), "--out", str(out), "--format", "json,html"])
    assert result.exit_code == 0, result.output
    stacked, chained = (json.loads((out / f"abortion-{it}.json").read_bytes()) for it in ("waves", "2018"))
    assert [it["text"] for it in chained["findings"]] == [it["text"] for it in stacked["findings"]]
    assert [it["wave"] for it in chained["waves"]] == ["1988", "1998", "2008", "2018"]
    for ours, theirs in zip(chained["waves"], stacked["waves"], strict=True):
        assert (ours["n"], ours["coord"]) == (theirs["n"], approx(theirs["coord"], abs=1e-12))
