import numpy as np
import pandas as pd
import pyreadstat
import pytest

from reportgen.spec.load import load_spec
from reportgen.starter.write import write_starter
from reportgen.table.read import read_table


@pytest.fixture
def start(tmp_path):
    """A list of answers is drawn from at random, 120 times; an array is the column itself."""

    def start(columns, seed=0, **labels):
        random = np.random.default_rng(seed)
        drawn = {name: random.choice(it, 120) if isinstance(it, list) else it for name, it in columns.items()}
        if labels:
            pyreadstat.write_sav(pd.DataFrame(drawn), path := tmp_path / "d.sav", **labels)
        else:
            pd.DataFrame(drawn).to_csv(path := tmp_path / "d.csv", index=False)
        out = write_starter(path, tmp_path / "s.yaml")
        return out.read_text(), load_spec(out), read_table(load_spec(out))

    return start
