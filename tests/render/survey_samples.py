"""The charts, cards, crosstabs and first pages of a survey report: easy ones, and awkward ones."""

import math
from dataclasses import replace

import numpy as np

from reportgen.document.figures import (
    ArrowRow,
    Arrows,
    Bar,
    Bars,
    DotPlot,
    DotRow,
    Line,
    Lines,
    StackedBars,
    StackedRow,
    Tile,
    Tiles,
)
from reportgen.document.model import (
    Callout,
    Card,
    Cards,
    KeyFinding,
    KeyFindings,
    Paragraph,
    Section,
    Table,
    TableColumn,
    Trait,
)
from tests.render import samples
from tests.render.samples import TOPICS, random

NAN = math.nan
YEARS = [2006, 2008, 2010, 2016, 2018]
AGREE = ["Strongly agree", "Agree", "Neither agree nor disagree", "Disagree", "Strongly disagree"]
GROUPS = ["Democrats", "Republicans", "Independents", "Under 30", "Graduates", "Retired people"]
LONG = [f"How much do you agree that the government should be doing more about this: {topic}" for topic in TOPICS]
CONFIDENCE = {
    "The military": (61, 7), "Scientific community": (45, 7), "Medicine": (37, 13), "Supreme Court": (31, 14),
    "Education": (26, 18), "Organized religion": (21, 26), "Major companies": (20, 14), "Banks": (19, 23),
    "Organized labor": (14, 21), "The press": (13, 46), "Executive branch": (12, 45), "Television": (8, 42),
    "Congress": (6, 46),
}  # fmt: skip


def stacked(answers, labels, nets=(), **options):
    shares = sorted(random().dirichlet([2.5] * len(answers), len(labels)).tolist(), key=lambda it: -sum(it[:2]))
    rows = [
        StackedRow(label, it, [sum(it[:2]), sum(it[-2:])][: len(nets)])
        for label, it in zip(labels, shares, strict=True)
    ]
    return StackedBars(answers, rows, net_titles=nets, **options)


def dots(groups, labels, overall=""):
    values = random().uniform(0.15, 0.8, (len(labels), len(groups)))
    rows = [
        DotRow(label, it.tolist(), it.mean() if overall else None) for label, it in zip(labels, values, strict=True)
    ]
    return DotPlot(groups, rows, overall=overall)


def charts():
    waves = [*map(str, YEARS)]
    confidence = [StackedRow(name, [a / 100, 1 - (a + b) / 100, b / 100]) for name, (a, b) in CONFIDENCE.items()]
    parties = [
        Line("Democrats", [0.52, 0.45, 0.23, 0.29, 0.62], labelled=[3]),
        Line("Republicans", [0.19, 0.28, 0.52, 0.6, 0.25], labelled=[3]),
        Line("Everyone", [0.38, 0.39, 0.37, 0.42, 0.45], muted=True),
    ]
    loadings = zip(CONFIDENCE, (0.62, 0.47, 0.3, -0.24, -0.41, -0.55), strict=False)
    moves = [ArrowRow("The military", 0.53, 0.61), ArrowRow("The press", 0.08, 0.13), ArrowRow("Banks", 0.29, 0.19)]
    shares = [Bar(name, 0.7 - 0.09 * rank, 0.05, rank == 1) for rank, name in enumerate(GROUPS)]
    return {
        "three answers": StackedBars(["A great deal", "Only some", "Hardly any"], confidence),
        "parties": Lines(waves, parties, positions=YEARS),
        "arrows": Arrows(
            [*moves, ArrowRow("Congress", 0.06, 0.065, True)], waves=("2016", "2018"), change_title="Change"
        ),
        "loadings": Bars(
            [Bar(*it) for it in loadings], "fixed", sides=("Republicans lean this way", "Democrats lean this way")
        ),
        "shares": Bars(shares, reference=Bar("Everyone", 0.45)),
        "two groups": dots(GROUPS[:2], TOPICS[:7]),
        "four groups": dots(GROUPS[:4], TOPICS[:5], "Everyone"),
        "agreement": stacked([*AGREE, "Don’t know"], TOPICS[:6], ["Agree, in all"], opt_outs=1),
        "nominal": stacked(["Car", "Bus", "Train", "Bicycle", "On foot"], GROUPS, ordered=False),
        "tiles": Tiles([Tile(name, 0.4 - 0.07 * n, TOPICS[n]) for n, name in enumerate(GROUPS[:4])]),
        "one line": Lines(waves, [Line("", [0.47, 0.51, NAN, 0.53, 0.61], labelled=[0, 3], margins=[0.03] * 5)]),
    }


def awkward_charts():
    walks = 0.5 + random().normal(0, 0.012, (6, 40)).cumsum(axis=1)
    walks[2, 30:] = NAN
    tangle = [Line(name, it.tolist(), labelled=[0, 20]) for name, it in zip(LONG[:3] + GROUPS[:3], walks, strict=True)]
    extremes = [0, 0.001, 0.5, 0.999, 1, NAN]
    return {
        "eleven answers": stacked([*map(str, range(11))], TOPICS[:4], ["Promoters", "Detractors"]),
        "long answers": stacked(LONG[:7], LONG[:5], ordered=False),
        "long rows": stacked(AGREE, LONG, ["Agree"]),
        "ninety rows": Bars([Bar(f"Region {n}", 1 - n / 90, highlighted=n == 40) for n in range(90)]),
        "extreme bars": Bars([Bar(*it, 0.04) for it in zip(LONG, extremes, strict=False)], reference=Bar(LONG[0], 1)),
        "long sides": Bars(
            [Bar(it, 0.9 - 0.3 * n) for n, it in enumerate(LONG[:7])], "fixed", sides=(LONG[0], LONG[1])
        ),
        "amounts": Bars([Bar("Loss", -1.2e7), Bar("Nothing", 0), Bar("Gain", 4.5e8)], "number"),
        "six groups": dots(LONG[:2] + GROUPS[:4], LONG[:4], "Everyone"),
        "equal dots": DotPlot(GROUPS, [DotRow(str(it), [it] * 6, it) for it in extremes], overall="Everyone"),
        "large dots": DotPlot(GROUPS, [DotRow(LONG[0], [1e6 + 1e4 * n for n in range(6)])], "count"),
        "tangle": Lines([f"{2010 + n // 4} Q{n % 4 + 1}" for n in range(40)], tangle),
        "one wave": Lines(["2018"], [Line("All", [1.0]), Line("Nobody", [NAN])]),
        "means": Lines(["Before", "After"], [Line("A", [3.52, 3.61], labelled=[0]), Line("B", [3.5, 3.6])], "fixed"),
        "extreme arrows": Arrows(
            [ArrowRow(*it) for it in zip(LONG, extremes, [1, 0, 0.5, 0.98, NAN, 0.3], strict=False)],
            waves=(LONG[0], LONG[1]),
        ),
        "long tiles": Tiles([Tile(text, 1 / 7, text) for text in LONG[:7]]),
        "headed bars": Bars(
            [Bar(it, 700 + 9 * at, heading=it * (at % 2 == 0)) for at, it in enumerate(LONG)],
            "count",
            Bar("All", 712, text="712 points"),
            from_reference=True,
        ),
        "no bars": Bars([]),
    }


def cards(labels=TOPICS, count=5):
    generator = random()

    def trait(label):
        share, overall = generator.random(2).tolist()
        return Trait(label, share, overall, f"{share:.0%}", f"{overall:.0%}")

    names = ["Big spenders", "Hawks", "Sceptics of government", "Content with things as they are", "Green and urban"]
    who = "More often Democrats (64%, against 45% of everyone) and under 30 (31%, against 19%)."
    made = [
        Card(names[n % 5], "24% of adults, up 3 points since 2016", [*map(trait, labels[n : n + 4])], who)
        for n in range(count)
    ]
    return Cards(made, ("This segment", "Everyone"))


def crosstab(questions=TOPICS[:3], groupings=6):
    """Under each question, three answers, a net and a base."""
    generator = random()
    stub = [text for question in questions for text in (question, *samples.ANSWERS, "Net: too much or right", "Base")]
    roles = ["heading", None, None, None, "net", "base"] * len(questions)
    columns = [TableColumn("", stub)]
    for number in range(5 * groupings):
        base = int(generator.integers(40, 1500))
        gaps = [0 if role in ("heading", "base") else generator.normal(0, 0.08) for role in roles]
        cells = [{"heading": None, "base": base}.get(role, 0.35 + gap) for role, gap in zip(roles, gaps, strict=True)]
        signs = [int(np.sign(gap)) * (abs(gap) > 0.09) for gap in gaps]
        low = [base < 200 and role != "heading" for role in roles]
        marks = {"marked": [*map(bool, signs)], "shade": [4 * gap for gap in gaps], "signs": signs, "low_base": low}
        columns.append(TableColumn(GROUPS[number % 5], cells, "percent", f"Grouping {number // 5 + 1}", **marks))
    note = "▲ ▼ Above or below the rest. * A low base."
    return Table("crosstab", "Who differs", columns, note=note, subtitle="% of each group, 2018", roles=roles)


def first_page(drawn, sentences=1, **options):
    """A document whose findings have these charts. None is a finding without one."""
    findings = [
        KeyFinding(
            "Confidence is highest in “The military”, and lowest in “Congress”",
            samples.SENTENCE * sentences,
            chart and replace(samples.figure(f"chart {number}", chart), subtitle="% giving each answer, 2018", note=""),
            ("All the answers", "body"),
        )
        for number, chart in enumerate(drawn)
    ]
    verdict = Callout("info", "How far to trust this", "", samples.SENTENCE)
    section = Section("findings", "Key findings", [KeyFindings(findings), verdict])
    document = samples.document(Paragraph("The rest."), sections=[section], **options)
    return replace(document, fieldwork="2018 · 1,563 adults answered")
