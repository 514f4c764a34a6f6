import pytest

pytest.register_assert_rewrite("tests.support")


@pytest.fixture
def tiny_batches(monkeypatch):
    """Call it to have the following builds read a few rows at a time."""
    from reportgen.table import limits

    return lambda rows=37: monkeypatch.setattr(limits, "BATCH_ROWS", rows)
