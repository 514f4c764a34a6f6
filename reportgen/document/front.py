"""Page 1 and the cautions: what a manager reads."""

from reportgen.document.context import Context
from reportgen.document.map_choice import main_map
from reportgen.document.model import Block, Callout, Findings, KeyFigures, Section
from reportgen.findings.facts import has_share_of_differences, headline_accuracy


def _key_figures(context: Context) -> KeyFigures:
    structure, say, waves = context.structure, context.say, context.results.waves
    sample, table = waves[-1] if len(waves) > 1 else structure.sample, structure.contingency
    subjects = say("key.counted") if context.spec.method.reads_counts else say("key.rows", subjects=context.subjects)
    n, effective = sample.n, sample.n_effective
    if table and table.base:
        subjects, n, effective = say("subjects.respondents"), table.base, table.base
    who = say("key.rows.wave", subjects=subjects, wave=waves[-1].wave) if len(waves) > 1 else subjects
    items = [(say.number(n, "count"), who)]
    if round(effective) < round(n):
        items.append((say.number(effective, "count"), say("key.effective")))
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
