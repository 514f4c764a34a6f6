"""Real data sets against FactoMineR, ade4 and MASS, and files as people save or break them."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

from reportgen import pipeline
from reportgen.spec.load import load_spec
from reportgen.text.refusal import Refusal
from tests.support import Built

CASES = sorted(path.parent for path in (Path(__file__).parent / "cases").glob("*/*/expected.json"))
KEYED_BY = {"columns": ("variable", "category"), "rows": ("id",), "waves": ("wave",)}


def row_entries(built):
    rows = built.rows
    fields = {name: values.tolist() for name, values in rows.items() if not re.search(r"_\d+$", name)}
    if "coord_1" in rows:
        fields |= {field: built.per_row(field).tolist() for field in ("coord", "cos2", "contrib")}
    return [dict(zip(fields, values, strict=True)) for values in zip(*fields.values(), strict=True)]


def assert_holds(wanted, found, where):
    """`found` may have more keys, and more axes."""
    if isinstance(wanted, dict):
        for key, value in wanted.items():
            assert_holds(value, found.get(key), f"{where}.{key}")
    elif isinstance(wanted, list):
        assert len(found) >= len(wanted), where
        for index, value in enumerate(wanted):
            assert_holds(value, found[index], f"{where}[{index}]")
    elif isinstance(wanted, int | float):
        floor = 0 if where.endswith(".p") else 1e-12 if where.startswith("eigenvalues") else 1e-6
        assert found == pytest.approx(wanted, rel=1e-6, abs=floor), where
    else:
        assert found == wanted, where


def assert_entries_hold(expected, built):
    """The other programs turn their axes as they please, but each axis one way in all tables."""
    pairs = []
    for table, fields in KEYED_BY.items():
        entries = row_entries(built) if table == "rows" else built[table]
        found = {tuple(map(entry.get, fields)): entry for entry in entries}
        pairs += [(table, entry, found[tuple(map(entry.get, fields))]) for entry in expected.get(table, [])]
    agreement = np.zeros(len(built["eigenvalues"]))
    for _, wanted, found in pairs:
        if coord := wanted.get("coord"):
            agreement[: len(coord)] += np.multiply(coord, found["coord"][: len(coord)])
    signs = np.where(agreement < 0, -1, 1)
    for table, wanted, found in pairs:
        turned = {
            key: (signs[: len(wanted[key])] * wanted[key]).tolist() for key in wanted.keys() & {"coord", "v_test"}
        }
        assert_holds(wanted | turned, found, f"{table}{[wanted.get(field) for field in KEYED_BY[table]]}")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(case):
    expected = json.loads((case / "expected.json").read_text(encoding="utf-8"))
    if "refused" in expected:
        with pytest.raises(Refusal) as refusal:
            pipeline.run(load_spec(case / "spec.yaml"))
        assert [word for word in expected["refused"] if word not in str(refusal.value)] == []
        return

    built = Built(pipeline.run(load_spec(case / "spec.yaml")))
    assert_entries_hold(expected, built)
    for key in expected.keys() - {*KEYED_BY, "source", "flags", "no_flags"}:
        assert_holds(expected[key], built[key], key)
        assert not isinstance(expected[key], list) or len(built[key]) == len(expected[key]), key
    for flag in expected.get("flags", []):
        assert set(flag.get("subjects", [])) <= set(built.flags[flag["code"]]["subjects"])
    assert built.flags.keys().isdisjoint(expected.get("no_flags", []))
