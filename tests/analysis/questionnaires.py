"""Made-up questionnaires with known traits, and the ways in which fieldwork leaves answers out."""

import numpy as np

ITEMS = 12
NUMBERS = [f"x{index:02}" for index in range(ITEMS)]
QUESTIONS = [f"q{index:02}" for index in range(ITEMS)]
SPECS = {
    "pca": {"method": "pca", "variables": NUMBERS},
    "mca": {"method": "mca", "variables": QUESTIONS},
    "famd": {"method": "famd", "variables": NUMBERS[::2] + QUESTIONS[1::2]},
    "lda": {"method": {"name": "lda", "class": "kind"}, "variables": NUMBERS},
    "ca": {"method": {"name": "ca", "cross": ["kind", "grade"]}},
}
TRAIT_OF = np.array([0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0])
_TYPES = np.array([[-1.25, -0.5], [0, 1.3], [1.25, -0.5]])


def questionnaire(n, seed, loadings=(0.8, 0.8), types=False, trait_of=TRAIT_OF):
    """Twelve items on two traits, as numbers and as yes or no. With `types`, people are of three clear kinds."""
    random = np.random.default_rng(seed)
    traits = random.normal(size=(n, 2))
    kinds = np.argmax(traits @ _TYPES.T + random.normal(size=(n, 3)) / 2, axis=1)
    if types:
        kinds = random.choice(3, n, p=[0.4, 0.27, 0.33])
        traits = _TYPES[kinds] + 0.25 * traits
    strengths = np.array(loadings)[trait_of]
    values = traits[:, trait_of] * strengths + random.normal(size=(n, ITEMS)) * np.sqrt(1 - strengths**2)
    data = {name: 5 + (1 + at / 4) * values[:, at] for at, name in enumerate(NUMBERS)}
    data |= {name: np.where(values[:, at] > 0.1, "Yes", "No").astype(object) for at, name in enumerate(QUESTIONS)}
    return data | {
        "kind": np.array(list("ABC"), dtype=object)[kinds],
        "grade": np.array(list("abcd"), dtype=object)[(values[:, 0] > 0) + 2 * (values[:, 1] > 0)],
        "w": random.lognormal(0, 0.5, n),
    }


def gaps_of(data, design, seed):
    """Rows × items."""
    n, items, random = len(data["w"]), np.arange(ITEMS), np.random.default_rng([seed, 1])
    match design:
        case "ballots":
            return random.integers(3, size=(n, 1)) == items // 4
        case "core and modules":
            return random.integers(1, 3, size=(n, 1)) == items // 4
        case "branch":
            return (random.random((n, 1)) < 0.6) & (items >= 7)
        case "branch on an answer":
            return (data["q00"] == "No")[:, None] & (items >= 8)
        case "drop-outs":
            return np.where(random.random((n, 1)) < 0.4, random.integers(ITEMS, size=(n, 1)), ITEMS) <= items
        case "scattered":
            return random.random((n, ITEMS)) < 0.2
    raise ValueError(design)


def without(data, gaps):
    data = {name: values.copy() for name, values in data.items()}
    for number, question, gap in zip(NUMBERS, QUESTIONS, gaps.T, strict=True):
        data[number][gap], data[question][gap] = np.nan, None
    data["grade"][gaps[:, -1]] = None
    return data


def fielded(n, seed, design, **options):
    data = questionnaire(n, seed, **options)
    return without(data, gaps_of(data, design, seed))
