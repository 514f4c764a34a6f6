"""How often page 1 claims a gap or a change where nothing differs, by seeded simulation."""

import numpy as np
import pytest

from tests.report.told import POLL, page, poll
from tests.support import METHODS, check_rates, in_waves, run, survey

pytestmark = pytest.mark.simulation
GROUPINGS = {"Sex": [0.5, 0.5], "Age": [0.15, 0.3, 0.3, 0.25], "Area": [0.4, 0.25, 0.15, 0.1, 0.07, 0.03]}


@pytest.mark.parametrize(
    ("method", "waves", "outcome"), [("mca", 1, "Price"), ("mca", 2, None), ("pca", 1, None), ("pca", 3, "x0")]
)
def test_at_most_one_page_in_twenty_claims_what_is_not_there(method, waves, outcome, request):
    """The answers are linked to each other, and to no grouping and no wave."""
    spec, sample = {"mca": (POLL, poll), "pca": (METHODS["pca"], survey)}[method]
    spec = spec | {"supplementary": {"columns": list(GROUPINGS)}, "dataset": {"weight": "w"}}
    spec |= {"report": {"outcome": outcome}} if outcome else {}

    def trial(seed):
        data = in_waves(*(sample(600, 3 * seed + wave) for wave in range(waves)))
        random = np.random.default_rng([seed, 1])
        for name, shares in GROUPINGS.items():
            data[name] = random.choice([f"{name} {at}" for at in range(len(shares))], 600 * waves, p=shares)
        kinds = {it.kind for it in page(run(data, **spec, **({"waves": "year"} if waves > 1 else {})))}
        return {"gap": "gap" in kinds, "change": "change" in kinds, "either": kinds & {"gap", "change"}}

    check_rates(request, trial, **dict.fromkeys(["gap", "change", "either"], (0, 0.05)))
