"""Page 1 and the cautions: what a manager reads."""

from reportgen.document.context import Context
from reportgen.document.map_choice import main_map
from reportgen.document.model import Block, Callout, Findings, KeyFigures, Section
from reportgen.findings.facts import has_share_of_differences, headline_accuracy


def _key_figures(context: Context) -> KeyFigures:
    structure, say, waves = context.structure, context.say, context.results.waves
    sample, table = waves[-1] if len(waves) > 1 else structure.sample, structure.contingency
    if len(waves) > 1:
        who = say("key.rows.wave", subjects=context.subjects, wave=waves[-1].wave)
    elif context.spec.method.reads_counts and not context.spec.report.subjects:
        who = say("key.counted")
    else:
        who = say("key.rows", subjects=context.subjects)
    items = [(say.number(sample.n, "count"), who)]
    if round(sample.n_effective) < round(sample.n):
        items.append((say.number(sample.n_effective, "count"), say("key.effective")))
    if table:
        items.append((f"{len(table.rows)} × {len(table.columns)}", say("key.table")))
    else:
        count = len(structure.model.coding.variables)
        key = "key.questions" if context.names.traits.respondents else "key.variables"
        items.append((say.number(count, "count"), say(key, count=count)))
    if len(waves) > 1:
        items.append((say.number(len(waves), "count"), say("key.waves", first=waves[0].wave, last=waves[-1].wave)))
    if structure.has_structure and structure.accuracy:
        share = structure.accuracy[headline_accuracy(structure.accuracy)]
        items.append((say.number(share, "percent"), say("key.accuracy")))
    elif structure.has_structure and has_share_of_differences(structure):
        share = float(structure.axes.shares[: min(structure.axes.kept, 2)].sum())
        items.append((say.number(min(round(share, 9), 1), "percent"), say(f"key.share.{structure.method}")))
    return KeyFigures(items[:4])


def verdict(context: Context) -> Callout:
    found, say = context.interpretation.verdict, context.say
    return Callout(
        found.severity, say("verdict.label"), say.sentences([found.headline]), say.sentences(found.sentences)
    )


def findings(context: Context) -> list[Section]:
    blocks: list[Block] = [
        _key_figures(context),
        Findings([context.finding(it) for it in context.interpretation.findings]),
    ]
    if context.structure.has_structure:
        blocks.append(main_map(context))
    return [Section("findings", context.say("section.findings"), [*blocks, verdict(context)])]


def cautions(context: Context) -> list[Section]:
    say = context.say
    blocks: list[Block] = [
        Callout(it.severity, say(f"severity.{it.severity}"), say(f"title.{it.code}"), say.sentences(it.sentences))
        for it in context.interpretation.flags
    ]
    return [Section("cautions", say("section.cautions"), blocks)] if blocks else []
