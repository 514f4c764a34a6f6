"""Documents and figures of realistic shapes, from seeded random numbers."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from reportgen.document.figures import (
    Ellipse,
    Grid,
    Heatmap,
    Histogram,
    Histograms,
    Map,
    MapAxis,
    Point,
    Scree,
    Series,
    Tree,
    Trend,
    Trends,
)
from reportgen.document.model import (
    Callout,
    Definitions,
    Document,
    Figure,
    Heading,
    KeyFinding,
    KeyFindings,
    Links,
    Listing,
    Look,
    Paragraph,
    Section,
    Sparkline,
    Table,
    TableColumn,
)

ROOT = Path(__file__).parents[2]
TOPICS = [
    "Space", "Environment", "Health", "Big cities", "Crime", "Drug addiction", "Education", "Black Americans",
    "Defence", "Foreign aid", "Welfare", "Roads", "Social security", "Mass transport", "Parks", "Child care",
    "Science", "Alternative energy",
]  # fmt: skip
ANSWERS = ["Too much", "About right", "Too little"]
BANDS = ("Well shown", "Fairly shown", "Poorly shown")
X = MapAxis("Axis 1 (61.2%)", "Environment: Too little", "Welfare: Too much")
Y = MapAxis("Axis 2 (23.0%)", "Health: About right", "Education: Too much")
SENTENCE = (
    "Among the third of respondents furthest towards this end, 91% say that too little is spent on the environment, "
    "against 38% of the third at the other end. "
)


def random():
    return np.random.default_rng(7)


def figure(name, chart):
    return Figure(name, f"What the {name} shows, in a sentence", chart, f"A picture of the {name}.", "Base: all.")


def named(labels, places, bands=True):
    return [
        Point(x, y, label, 0.01 + float(np.hypot(x, y)), index % 3 * bands, f"Axis 1: {x:.2f}\nAxis 2: {y:.2f}")
        for index, (label, (x, y)) in enumerate(zip(labels, np.asarray(places).tolist(), strict=True))
    ]


def anonymous(places):
    return [Point(x, y) for x, y in places.tolist()]


def density():
    rows = random().normal(size=(20_000, 2)) * (0.5, 0.35)
    counts, _, _ = np.histogram2d(rows[:, 1], rows[:, 0], 64, [(-2, 2), (-2, 2)])
    return Grid(counts, (-2, 2, -2, 2))


def answers_map(topics=TOPICS, compact=False):
    places = np.tile([(1.1, 0.8), (0.3, -0.45), (-0.45, 0.2)], (len(topics), 1))
    places = places * random().uniform(0.3, 1.4, places.shape) + random().normal(0, 0.08, places.shape)
    points = named([f"{topic}: {answer}" for topic in topics for answer in ANSWERS], places)
    paths = [[index, index + 1, index + 2] for index in range(0, len(points), 3)]
    extra = named(["Party: Democrat", "Party: Republican"], [(-0.4, -0.1), (0.6, 0.15)], bands=False)
    series = [Series("Answers", "column", points, paths=paths), Series("Supplementary", "supplementary", extra)]
    return Map(X, Y, series, BANDS, compact=compact)


def circle():
    angles, lengths = random().normal(0.3, 1.1, 12), random().uniform(0.55, 0.98, 12)
    points = named(TOPICS[:12], np.column_stack([np.cos(angles), np.sin(angles)]) * lengths[:, None])
    series = [
        Series("Variables", "column", points[:10], arrows=True),
        Series("Supplementary", "supplementary", points[10:], arrows=True),
    ]
    return Map(X, Y, series, BANDS, circle=True)


def rows_with_outliers():
    places = np.vstack([random().normal(size=(60, 2)) * (1.6, 0.8), [(11, 7), (9, 4.5)]])
    return Map(X, Y, [Series("Species", "row", named([f"Species {n}" for n in range(62)], places))], BANDS)


def classes(count=3):
    generator = random()
    centres = np.array([(-3, 1), (-1.5, -2), (4, 0.3)]) if count == 3 else generator.normal(0, 4, (count, 2))
    series = []
    for tone, centre in enumerate(centres):
        series.append(Series("", "row", anonymous(centre + generator.normal(size=(330 // count, 2))), tone))
        ellipse = Ellipse(*centre, np.array([[3.0, 0.6], [0.6, 2.0]]))
        series.append(Series(f"Class {tone}", "group", named([f"Class {tone}"], [centre]), tone, ellipses=[ellipse]))
    grid = np.stack(np.meshgrid(*[np.linspace(-20, 20, 240)] * 2), axis=-1)
    regions = np.linalg.norm(grid[:, :, None] - centres, axis=-1).argmin(axis=-1)
    return Map(X, Y, series, regions=Grid(regions, (-20, 20, -20, 20)))


def waves():
    points = named(["1988", "1998", "2008", "2018"], [(0.3, 0.1), (0.1, -0.2), (-0.1, -0.05), (-0.6, 0.3)], False)
    ellipses = [Ellipse(point.x, point.y, np.eye(2) * 0.004) for point in points]
    series = Series("Waves", "group", points, paths=[[0, 1, 2, 3]], directed=True, ellipses=ellipses)
    return Map(X, Y, [series], density=density())


def flattened(chart):
    series = [replace(one, points=[replace(point, y=0) for point in one.points]) for one in chart.series]
    return replace(chart, y=None, series=series)


def charts():
    generator = random()
    values = 0.4 * 0.62 ** np.arange(12)
    noise = generator.normal(size=(40, 18)) + generator.normal(size=(40, 1)) * np.linspace(-2, 2, 18)
    histograms = [
        Histogram(topic, np.linspace(0, 3000, 16), generator.dirichlet([3] * 15), [900]) for topic in TOPICS[:5]
    ]
    trends = [Trend(f"{topic}: Too little", generator.uniform(0.3, 0.6, 4), np.full(4, 0.03)) for topic in TOPICS[:6]]
    trends[1].values[2] = np.nan
    merges = [(0, 3, 0.1), (1, 4, 0.15), (2, 5, 0.2), (6, 7, 0.7), (8, 9, 1.4)]
    return {
        "answers": answers_map(),
        "circle": circle(),
        "outliers": rows_with_outliers(),
        "classes": classes(),
        "waves": waves(),
        "line": flattened(answers_map(TOPICS[:4])),
        "two classes": flattened(classes()),
        "scree": Scree(values, 3, "Axis", "Share of the variance", "3 axes kept", np.outer(values[:4], (0.9, 1.1))),
        "heatmap": Heatmap(TOPICS, np.corrcoef(noise.T)),
        "histograms": Histograms(histograms),
        "trends": Trends(["1988", "1998", "2008", "2018"], trends, "percent"),
        "tree": Tree(merges, [0, 1, 2, 0, 1, 2], ["Segment 1", "Segment 2", "Segment 3"], 0.45, "Loss of inertia"),
    }


def awkward_charts():
    long = [f"{n} How much do you agree that the government should be doing more about this" * 3 for n in range(20)]
    lone = Series("", "row", named(["Only"], [(0, 0)]), ellipses=[Ellipse(0, 0, np.zeros((2, 2)))])
    return {
        "sixty groups": classes(60),
        "long labels": replace(answers_map(long), x=MapAxis(long[0], long[1], long[2]), y=MapAxis(*long[3:6])),
        "crowd": answers_map([f"Question {n}" for n in range(200)]),
        "long line": replace(flattened(answers_map()), density=density()),
        "many variables": replace(
            circle(),
            series=[
                Series(
                    "Variables",
                    "column",
                    named(map(str, range(3000)), random().uniform(-0.7, 0.7, (3000, 2))),
                    arrows=True,
                )
            ],
        ),
        "one point": Map(X, Y, [lone]),
        "no point": Map(X, None, []),
        "large units": Map(X, Y, [Series("", "row", named("abc", [(-4e9, 1e9), (2e9, 3e9), (1e9, -2e9)]))]),
        "small units": Map(X, Y, [Series("", "row", named("abc", [(-4e-7, 1e-7), (2e-7, 3e-7), (1e-7, 0)]))]),
        "flat scree": Scree(np.full(200, 0.005), 190, "Axis", "Share", "190 axes kept"),
        "one bar": Scree(np.ones(1), 1, "Axis", "Share of the variance", "1 axis kept"),
        "large heatmap": Heatmap([f"{long[0]}{n}" for n in range(200)], np.eye(200)),
        "forty waves": Trends(
            [f"2020-Q{n}" for n in range(40)], [Trend(long[0], np.ones(40), np.zeros(40))] * 12, "number"
        ),
    }


def coordinates(axes=3, topics=TOPICS, name="coordinates"):
    generator, count = random(), 3 * len(topics)
    columns = [
        TableColumn("Question", [topic for topic in topics for _ in ANSWERS]),
        TableColumn("Answer", ANSWERS * len(topics)),
    ]
    for axis in range(1, axes + 1):
        shares = generator.dirichlet([1] * count).tolist()
        columns += [
            TableColumn("Coord.", generator.normal(size=count).tolist(), "fixed", f"Axis {axis}"),
            TableColumn("Contrib.", shares, "percent1", f"Axis {axis}", [share > 2 / count for share in shares]),
            TableColumn("cos²", generator.random(count).tolist(), "fixed", f"Axis {axis}"),
        ]
    return Table(name, "Coordinates of the answers", columns, stub=2, note="Notable cells are marked.")


def summary():
    values = random().uniform(-1, 1, 8).tolist()
    columns = [
        TableColumn("Variable", TOPICS[:8]),
        TableColumn("Mean", [1234.5 * value for value in values], "number"),
        TableColumn("Distribution", [Sparkline(random().random(12).tolist())] * 8),
        TableColumn("Correlation with the axis", values, "fixed", bar=1),
        TableColumn("Shaded", [*values[:7], None], "fixed", shade=values),
    ]
    return Table("summary", "The variables", columns, shown=7)


def findings(count=4, sentences=2, chart=None):
    told = KeyFinding("People differ most in how much they want spent", SENTENCE * sentences)
    mapped = replace(told, figure=figure("main map", chart or answers_map(compact=True)))
    blocks = [
        KeyFindings([mapped, *[told] * (count - 1)]),
        Callout("info", "Verdict", "The first two axes can be trusted", SENTENCE),
    ]
    return Section("findings", "Key findings", blocks)


def document(*blocks, sections=(), language="en", title="Public spending priorities", **look):
    sections = [*sections, *([Section("body", "The body", list(blocks))] if blocks else [])]
    subtitle = "What 2,348 American adults think of public spending"
    return Document(title, subtitle, "Source: General Social Survey", language, sections, Look(**look))


def report(**options):
    guide = Paragraph(SENTENCE, "guide", "How to read it.")
    drawn = [block for name, chart in charts().items() for block in (figure(name, chart), guide)]
    cautions = [Callout(severity, severity, "Something to know", SENTENCE) for severity in ("serious", "warning")]
    appendix = [
        coordinates(),
        Heading("Glossary"),
        Definitions([("Axis", SENTENCE), ("Contribution", SENTENCE * 2)]),
        Listing("dataset:\n  path: survey.csv\nmethod: mca"),
        Links([("North", "412 respondents", {"html": "north.html", "pdf": "north.pdf"})]),
    ]
    sections = [
        findings(),
        Section("data", "The data", [Paragraph(SENTENCE * 2, "lead"), summary(), Paragraph(SENTENCE, "note", "Note.")]),
        Section("maps", "The maps", drawn),
        Section("cautions", "Cautions", cautions),
        Section("appendix", "Appendix", appendix),
    ]
    return document(sections=sections, **options)
