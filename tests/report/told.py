"""Page 1 as facts and not as sentences, and planted surveys to find them in."""

import re

import numpy as np

from reportgen.text.message import Amount, Message
from tests.report.shapes import SCALE
from tests.support import answers, run

TOPICS = ["Price", "Speed", "Range", "Staff"]
AGREE, DISAGREE = SCALE[3:], SCALE[:2]
POLL = {"method": "mca", "variables": TOPICS, "columns": {it: {"type": "ordinal", "answers": SCALE} for it in TOPICS}}
BY_REGION = POLL | {"supplementary": {"columns": ["Region"]}}


def leaves(value):
    """The labels and figures that a message is filled with, in order."""
    if isinstance(value, Message):
        value = list(value.values.values())
    if isinstance(value, list | tuple):
        return [leaf for item in value for leaf in leaves(item)]
    return [value.value if isinstance(value, Amount) else value] * (value != "")


class Told:
    """A finding or a verdict. `told["here"]` is the first value of that name in its headline and sentences."""

    def __init__(self, statement):
        self.statement = statement
        self.facts = [statement.headline, *statement.sentences]
        self.keys = [it.key for it in self.facts]
        self.labels = [it for it in leaves(self.facts) if isinstance(it, str)]
        self.figures = [it for it in leaves(self.facts) if not isinstance(it, str)]

    def __getattr__(self, name):
        return getattr(self.statement, name)

    def __getitem__(self, name):
        found = leaves(self.raw(name))
        return found[0] if len(found) == 1 else found

    def __repr__(self):
        return repr(self.facts)

    def raw(self, name):
        return next(it.values[name] for it in self.facts if name in it.values)

    def fact(self, key):
        (found,) = (it for it in self.facts if it.key == key)
        return found.values


def page(built, kind=None):
    return [Told(it) for it in built.interpretation.findings if kind in (None, it.kind)]


def first(kind, data, **spec):
    return page(run(data, **spec), kind)[0]


def poll(n=1500, seed=0, levels=(0.7, 0.2, -0.1, -0.6), scale=SCALE, **shifts):
    """Four linked questions on one scale. A shift moves one, for everyone or by region: `Price={"North": 1}`."""
    random = np.random.default_rng(seed)
    data = {"Region": random.choice(["North", "South"], n).astype(object), "w": random.lognormal(0, 0.5, n)}
    values = 0.7 * random.normal(size=n) + 0.71 * random.normal(size=(4, n))
    for name, level, line in zip(TOPICS, levels, values, strict=True):
        shift = shifts.get(name, 0)
        if isinstance(shift, dict):
            shift = np.array([shift.get(it, 0) for it in data["Region"]])
        data[name] = answers(line + level + shift, np.linspace(-1, 1, len(scale) - 1), scale)
    return data


def share(data, question, given, weighted=False, **where):
    """Of those who answered, by brute force."""
    rows = np.array([it is not None for it in data[question]])
    for name, value in where.items():
        rows &= np.asarray(data[name]) == value
    return np.average(np.isin(data[question][rows], given), weights=data["w"][rows] if weighted else None)


def band(data, name, label):
    """The rows in a range of a number, as a chart writes it: "Under 47", "47 to under 55" or "55 and over"."""
    limits = [float(it) for it in re.findall(r"[\d.]+", label)]
    low, high = (-np.inf, *limits) if label.startswith("Under") else (*limits, np.inf)[:2]
    return (np.asarray(data[name]) >= low) & (np.asarray(data[name]) < high)
