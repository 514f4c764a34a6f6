"""Page 1 and the cautions: what a manager reads."""

from reportgen.document.context import Context
from reportgen.document.evidence import figure_of
from reportgen.document.model import Block, Callout, KeyFinding, KeyFindings, Section
from reportgen.text.background import are_persons
from reportgen.text.labels import clipped


def subtitle(context: Context) -> str:
    """The question that was asked, or what a table crosses."""
    if table := context.structure.contingency:
        rows, columns = map(context.names.variable, (table.row_variable, table.column_variable))
        return (
            context.say("cover.crossed", rows=rows, columns=columns)
            if not context.spec.dataset.label and columns
            else ""
        )
    return clipped(context.names.grid_question, 200)


def fieldwork(context: Context) -> str:
    """Who, when and how many."""
    say, table, results = context.say, context.structure.contingency, context.results
    # One who only says "Don't know" is on no axis, and has still answered.
    active = (context.description.measures.get(it.name) for it in context.structure.model.coding.variables)
    n = max(
        [
            context.description.profile.n,
            *(it.n for it in active if it and not (table or context.structure.discrimination)),
        ]
    )
    n = table.base if table and table.base else n
    counted = context.spec.method.reads_counts and not (context.spec.report.subjects or (table and table.base))
    is_asked = context.names.is_survey and not (table or context.structure.discrimination)
    is_asked = is_asked and are_persons(context.spec.report.subjects or "")
    # "Respondents" says as much already.
    is_plain = not is_asked or context.subjects == say("subjects.respondents")
    key = "counted" if counted else "rows" if is_plain else "answered"
    subjects = context.spec.report.subjects or (say("subjects.respondents") if table else context.subjects)
    parts = [context.names.wave(context.description.wave or ""), say(f"fieldwork.{key}", n=n, subjects=subjects)]
    parts += [say("fieldwork.weighted")] * results.data.weighted
    if results.comparison:
        key = "fieldwork.compared.long" if results.long_run else "fieldwork.compared"
        parts.append(
            say(
                key,
                before=context.names.wave(results.comparison.before),
                first=context.names.wave(results.waves[0].wave),
            )
        )
    return " · ".join(filter(None, parts))


def verdict(context: Context) -> Callout:
    found, say = context.interpretation.verdict, context.say
    return Callout(
        found.severity, say("verdict.label"), say.sentences([found.headline]), say.sentences(found.sentences)
    )


def findings(context: Context) -> list[Section]:
    told = []
    for number, finding in enumerate(context.interpretation.findings, 1):
        headline, text = context.finding(finding)
        more = (context.say(f"more.{finding.more}"), finding.more) if finding.more else None
        told.append(
            KeyFinding(headline.removesuffix("."), text, figure_of(context, finding, f"finding_{number}"), more)
        )
    return [Section("findings", context.say("section.findings"), [KeyFindings(told), verdict(context)])]


def cautions(context: Context) -> list[Section]:
    say = context.say
    blocks: list[Block] = [
        Callout(it.severity, say(f"severity.{it.severity}"), say(f"title.{it.code}"), say.sentences(it.sentences))
        for it in context.interpretation.flags
    ]
    return [Section("cautions", say("section.cautions"), blocks)] if blocks else []
