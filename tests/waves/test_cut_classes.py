import numpy as np
import pyarrow as pa

from reportgen import pipeline
from reportgen.spec.load import spec_from_mapping
from tests.support import Built


def test_a_later_wave_may_lack_the_numbers_that_the_classes_were_cut_from(tmp_path):
    a, b, noise = np.random.default_rng(0).normal(size=(3, 200))
    spec = {"method": {"name": "lda", "class": "size"}, "variables": ["a", "b"], "columns": {"size": {"bins": [0]}}}
    first = Built(pipeline.run(spec_from_mapping(spec), pa.table({"a": a, "b": b, "size": a + noise / 9})))
    later = pa.table({"a": [-3.0, 3.0] * 5, "b": b[:10], "size": [np.nan] * 10})
    built = Built(pipeline.run(spec_from_mapping(spec | {"baseline": first.save(tmp_path / "first.json")}), later))
    assert list(built.rows["predicted"][:2]) == ["Under 0", "0 and over"]
