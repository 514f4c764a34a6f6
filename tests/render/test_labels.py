"""A label can only be read as its own point's."""

import numpy as np
import pytest

from reportgen.render.charts.labels import Placer
from reportgen.render.charts.scene import Box

RADIUS = 3.0


@pytest.mark.parametrize("seed", range(6))
def test_no_leader_passes_through_another_point(seed):
    places = np.random.default_rng(seed).normal((240, 150), (45, 30), (60, 2))
    placer = Placer(Box(0, 0, 480, 300), at_a_glance=False)
    placer.avoid_points(places, RADIUS)
    found = [placer.place(f"Answer number {at}", (x, y), RADIUS, 7.5, False) for at, (x, y) in enumerate(places)]
    leaders = {at: it.leader for at, it in enumerate(found) if it and it.leader}
    assert len(leaders) > 3
    for at, leader in leaders.items():
        others = places[np.hypot(*(places - places[at]).T) > 1]
        assert np.linalg.norm(np.linspace(*leader, 200)[:, None] - others, axis=2).min() > RADIUS - 0.01
