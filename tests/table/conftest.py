import numpy as np
import pytest

from reportgen.spec.load import spec_from_mapping
from reportgen.table import limits
from reportgen.table.read import read_table
from reportgen.text.language import Language
from reportgen.text.refusal import Refusal


class Read:
    """A table with its batches joined. Every note is worded in both languages on the way."""

    def __init__(self, table):
        self.table = table
        self.batches = list(table.batches)
        self.notes = " ".join(map(Language("en").word, table.notes))
        self.remarks = " ".join(map(Language("en").word, table.remarks))
        assert all(map(Language("fr").word, table.notes + table.remarks))

    def __getitem__(self, name):
        if name in self.table.numeric:
            values = np.concatenate([batch.numbers[self.table.numeric.index(name)] for batch in self.batches])
            return [None if np.isnan(value) else value for value in values.tolist()]
        levels = (None, *self.levels(name))
        return [levels[code] for batch in self.batches for code in batch.codes[name].tolist()]

    def levels(self, name):
        return self.table.columns[name].levels

    def column(self, name):
        return self.table.columns[name]

    def joined(self, field):
        return np.concatenate([getattr(batch, field) for batch in self.batches]).tolist()

    @property
    def keys(self):
        return [key for batch in self.batches for key in batch.identify().keys.to_pylist()]

    @property
    def lines(self):
        return [batch.identify().locate(row)[1] for batch in self.batches for row in range(batch.size)]

    @property
    def aside(self):
        masks = [np.zeros(one.size, bool) if one.supplementary is None else one.supplementary for one in self.batches]
        return np.array(self.keys)[np.concatenate(masks)].tolist()


@pytest.fixture(params=["whole", "in small pieces"])
def read(request, tmp_path, monkeypatch):
    """Reads text, bytes or nothing (for files already written) under a spec given as keywords."""
    monkeypatch.chdir(tmp_path)
    if request.param != "whole":
        monkeypatch.setattr(limits, "BATCH_ROWS", 7)
        monkeypatch.setattr(limits, "PIECE_BYTES", 200)

    def read(content, method="pca", dataset=None, known=(), data=None, may_lack=False, **spec):
        if content is not None:
            (tmp_path / "d.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        spec |= {"method": method, "dataset": {"path": "d.csv"} | (dataset or {})}
        return Read(read_table(spec_from_mapping(spec), known=known, data=data, may_lack=may_lack))

    return read


@pytest.fixture
def refused(read):
    def refused(*args, **spec):
        with pytest.raises(Refusal) as caught:
            read(*args, **spec)
        return str(caught.value)

    return refused
