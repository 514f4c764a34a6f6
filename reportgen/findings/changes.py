"""What moved for everyone: since the last wave, and over the long run."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from reportgen.analysis.waves.model import Change, Comparison
from reportgen.findings.change_words import (
    alternates,
    change_in_brief,
    change_opening,
    change_sentence,
    inflation_note,
    not_compared,
    record,
    still_subject,
)
from reportgen.findings.evidence import Course, Evidence, Moves
from reportgen.findings.gaps import is_plain
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.moves import NEWS, SLIGHT, large_changes, one_each, quotable, real_changes, size_of, way_of
from reportgen.findings.opt_outs import is_of_opt_outs
from reportgen.findings.swings import only_some
from reportgen.tables.cells import Cell
from reportgen.text.background import names_groups
from reportgen.text.message import Message, message

_DRAWN, _LISTED = 6, 3
_DETOUR = 3.0
"""Standard errors."""
_NOT_LITTLE, _CLEAR, _LARGE, _AHEAD = 0.12, 0.3, 0.5, 2
"""Sizes."""
_OF_OTHERS = ("change.also", "change.up", "change.down", "change.brief", "change.place.brief")
"""The sentences that are about other questions."""


def change_findings(material: Material) -> Iterator[Finding]:
    """One always tells of everyone since the last wave, whether or not anything moved."""
    names, comparison, long_run = material.names, material.results.comparison, material.results.long_run
    if comparison is None:
        return
    latest, since = _told(material, comparison), names.wave(comparison.before)
    pinned = {it.question for it in material.spec.report.findings.pin if not it.by}
    if latest and not (latest := [it for it in latest if it.variable not in pinned]):
        return

    has_moved = any(material.is_subject(it.variable) for it in latest)

    def finished(finding: Finding, *periods: Comparison) -> Finding:
        left_out = [it for period in periods for it in not_compared(names, period)][:1]
        notes = [*inflation_note(material, finding), *left_out]
        if finding.size > 0 and not has_moved and not is_apart and (still := still_subject(material, periods[-1])):
            own, start = _unchanged(material, still, periods[-1]), names.wave(periods[-1].before)
            moved = [change_sentence(names, it, start) for it in _told(material, periods[-1])[:2]]
            sentences = [*own.sentences, *moved * (own.headline.key == "steady.subject")]
            if finding.size >= _LARGE and own.headline.key == "steady.subject":
                finding = replace(finding, sentences=[*finding.sentences[:2], own.headline])
            else:
                finding = replace(finding, headline=own.headline, sentences=sentences, evidence=own.evidence)
        # A clear move of the subject is the news, and is told before what goes with it.
        is_news = (
            finding.size >= _CLEAR / 2
            and material.declared_subject
            and any(material.is_subject(it.variable) for it in finding.cells)
        )
        size = finding.size + _AHEAD * bool(is_news)
        return replace(finding, sentences=[*finding.sentences, *notes], size=size, needed=periods[0] is comparison)

    finding = _moved(material, comparison, latest) if latest else _unmoved(material, comparison)
    # A large move must not be told under the headline that the subject stood still.
    is_apart = finding.size >= _LARGE and not has_moved
    if is_apart and (still := still_subject(material, comparison)):
        yield replace(_unchanged(material, still, comparison), size=finding.size, needed=True)
    longer = (
        [it for it in _told(material, long_run) if not any(_repeats(it, own) for own in latest)] if long_run else []
    )
    if long_run is None or not longer:
        yield finished(finding, comparison)
        return
    found = replace(_moved(material, long_run, longer), more="trends")
    opening, *others = (it for it in found.sentences if it.key != "change.only")
    is_same = bool(latest) and (latest[0].variable, latest[0].category) == (longer[0].variable, longer[0].category)
    if is_same and _has_turned(longer[0], latest[0]):
        yield finished(finding, comparison)
    elif latest and _is_one_story(material, longer[0], latest[0]):
        before = names.figure(latest[0].variable or "", latest[0].category, latest[0].before)
        last = message("change.last.was", before=before, since=since)
        last = last if is_same else change_sentence(names, latest[0], since)
        others = [it for it in others if not it.key.startswith(("change.steadily", "change.record"))]
        own = [it for it in others[:2] if not it.key.startswith(_OF_OTHERS)]
        rest = [it for it in others[:2] if it not in own]
        # The sentence before them is of the last step.
        rest[:1] = [message("change.since", since=names.wave(long_run.before), text=it) for it in rest[:1]]
        yield finished(replace(found, sentences=[opening, *own, last, *rest]), comparison, long_run)
    elif finding.kind == "steady" or finding.headline.key == "change.slight":
        last = _last_step(material, longer[0], comparison)
        yield finished(replace(found, sentences=[opening, *others[:2], last]), comparison, long_run)
    else:
        is_longer = not latest or found.size > 1.3 * finding.size
        # That the sample is older or better schooled than last time adds nothing to a longer story.
        if is_longer and latest and _is_make_up(material, latest[0]):
            yield replace(finished(found, long_run), needed=True)
        elif (whole := finished(found, long_run)).headline.key == "steady.subject":
            # A subject that has stood still all along is told once.
            yield replace(whole, needed=True)
        else:
            is_longer = is_longer and (not latest or found.size > NEWS * SLIGHT)
            yield from [finished(finding, comparison), *[whole] * is_longer]


def _last_step(material: Material, told: Change, comparison: Comparison) -> Message:
    """Beside a line whose last step is beyond its own margin, "no change" would not be believed."""
    names, since = material.names, material.names.wave(comparison.before)
    for it in comparison.answers:
        if (it.variable, it.category) == (told.variable, told.category) and abs(it.difference) > it.margin:
            return message(
                "change.last.was", before=names.figure(it.variable or "", it.category, it.before), since=since
            )
    return message("change.last.none", since=since)


def _unchanged(material: Material, still: Change, comparison: Comparison) -> Finding:
    """That the subject did not move, or has come back."""
    names, name, since = material.names, still.variable or "", material.names.wave(comparison.before)
    figures = {
        "before": names.figure(name, still.category, still.before),
        "after": names.figure(name, still.category, still.after),
    }
    headline = message("steady.subject", what=names.quantity(name, still.category), since=since)
    sentences = [message("steady.subject.detail", **figures)]
    if far := _detour(material, still, comparison):
        headline = message("steady.subject.back", **headline.values)
        sentences.append(message("steady.subject.between", value=names.value(far), wave=names.wave(far.wave or "")))
    evidence = Course([(name, still.category, None, None)], comparison.before)
    return Finding(headline, sentences, "steady", 0, evidence, "changes")


def _detour(material: Material, change: Change, comparison: Comparison) -> Cell | None:
    """The wave between its two ends that lies plainly far from both."""
    cells = list(filter(None, material.questions.trend((change.variable or "", change.category, None, None))))
    if not cells or cells[0].wave != comparison.before:
        return None
    far = max(cells[1:-1], key=lambda it: round(abs(it.value - change.after), 9), default=None)
    return far if far and all(is_plain(far, cells[at], _DETOUR) for at in (0, -1)) else None


def _is_one_story(material: Material, long_run: Change, latest: Change) -> bool:
    """One question gets one finding, which tells both periods. So does a battery that kept moving one way."""
    grids = [material.questions.grids.get(it.variable or "") for it in (long_run, latest)]
    is_alike = long_run.category == latest.category and way_of(long_run) == way_of(latest)
    return long_run.variable == latest.variable or (is_alike and grids[0] is not None and grids[0] is grids[1])


def _has_turned(long_run: Change, latest: Change) -> bool:
    """Whether the latest change undoes much of the long-run one, which then rests on where the series starts."""
    return latest.difference / long_run.difference < -0.5


def _repeats(long_run: Change, latest: Change) -> bool:
    """Whether most of a long-run change is the latest one."""
    is_same = (long_run.variable, long_run.category) == (latest.variable, latest.category)
    return is_same and 0 < long_run.difference / latest.difference < 2


def _told(material: Material, comparison: Comparison) -> list[Change]:
    """The subject's come first. Those of the sample's make-up are told only for want of others."""
    answers = [it for it in comparison.answers if material.may_tell(it.variable)]
    answers = [it for it in answers if not _is_of_opt_outs(material, comparison, it)]
    changes = real_changes(material.names, answers) if material.is_sample else large_changes(material.names, answers)
    is_meant = material.names.is_survey or material.declared_subject
    own = [it for it in changes if not _is_make_up(material, it)]
    if material.declared_subject and material.is_sample:
        # A question on the subject's own scale is its companion, and any other would be read as its cause.
        grid = material.questions.grids.get(material.declared_subject.name)
        alike = [it.name for it in grid.questions] if grid and grid.kind != "binary" else []
        if any(material.is_subject(it.variable) for it in own):
            own = [it for it in own if material.is_subject(it.variable) or it.variable in alike]
    return sorted(own or changes, key=lambda it: not (is_meant and material.is_subject(it.variable)))


def _is_make_up(material: Material, change: Change) -> bool:
    """Whether it is a change in who answered, and not in what they say."""
    name = change.variable or ""
    is_grouping = name in material.groupings and names_groups(material.names.variable(name))
    return (material.is_background(name) or is_grouping) and not material.is_subject(name)


def _is_of_opt_outs(material: Material, comparison: Comparison, change: Change) -> bool:
    found = material.questions.trend((change.variable or "", change.category, None, None)) if change.is_real else []
    cells = [it for it in found if it and it.wave in (comparison.before, comparison.after)]
    return len(cells) == 2 and is_of_opt_outs(material.questions, *cells)


def _moved(material: Material, comparison: Comparison, changes: list[Change]) -> Finding:
    names, since, (first, *others) = material.names, material.names.wave(comparison.before), changes
    variable = first.variable or ""
    headline, *sentences = *change_opening(names, first, since), *record(material, first)
    if names.is_skewed(variable) and (typical := material.median(variable)) not in (None, 0, 1, 2):
        sentences.insert(1, message("change.median", value=names.median(variable, typical or 0)))
    if comparison is material.results.comparison and alternates(material, first):
        headline = message("change.by_turns", what=names.quantity(variable, first.category))
    elif len(others) < _LISTED:
        # Where many questions moved, that is the news, and not who moved on one of them.
        sentences += only_some(material, first, comparison.before)
    # Where a question has no ends, a reader cannot tell who took up what one answer lost.
    opposed = [
        it for it in comparison.answers if it.variable == variable and it.is_real and way_of(it) != way_of(first)
    ]
    if opposed and names.questions.all[variable].kind == "nominal" and not names.is_table:
        sentences.append(change_sentence(names, max(opposed, key=lambda it: round(abs(it.difference), 9)), since))
    # In a battery, the others are told on the first one's answer where it moved too.
    same = {it.variable: it for it in comparison.answers if it.category == first.category and it.is_real}
    is_shared = material.questions.peers(variable) > 1 and first.category is not None
    others = [same.get(it.variable, it) if is_shared else it for it in others]
    alike = [it for it in others if is_shared and it.category == first.category and len(others) > 1]
    for way in dict.fromkeys([way_of(first), "up", "down"]):
        if own := [names.in_sentence(it.variable or "") for it in alike if way_of(it) == way]:
            if len(own) > _LISTED + 1:
                own[_LISTED:] = [message("format.others", count=len(own) - _LISTED)]
            sentences.append(message(f"change.{'also.' * (way == way_of(first))}{way}", questions=own))
    sentences += [change_in_brief(names, it, first) for it in others if it not in alike][: 1 if alike else 2]
    rest = [it for it in quotable(names, comparison.answers) if it.variable != variable]
    is_alone = len({it.variable for it in rest}) > 1 and all(abs(it.difference) <= it.margin for it in rest)
    if is_alone and not names.is_table and material.is_sample:
        sentences.append(message("change.only", since=since))
    evidence: Evidence = Moves([first, *others][:_DRAWN], comparison)
    if len(material.questions.waves) > 2 and not any(
        _is_share(material, first) and _is_share(material, it) for it in others
    ):
        evidence = Course([(variable, first.category, None, None)], comparison.before)
    cells = list(filter(None, [material.questions.cell(variable, first.category)]))
    return Finding(headline, sentences, "change", NEWS * size_of(names, first), evidence, "changes", cells)


def _unmoved(material: Material, comparison: Comparison) -> Finding:
    names, since = material.names, material.names.wave(comparison.before)
    if not (largest := one_each(names, [it for it in comparison.answers if material.may_tell(it.variable)])):
        headline = message("change.incomparable", before=since, after=names.wave(comparison.after))
        return Finding(headline, [], "nothing", more="changes")
    # Under a row on opinion, "Boys: 38% to 42%" would be read as theirs.
    largest = [it for it in largest if not _is_make_up(material, it)] or largest
    evidence: Evidence = Moves(largest[:3], comparison)
    if any(it.is_real for it in comparison.answers):
        # Only an answer outside the nets, an opt-out, or a question that the analyst dropped.
        real = sorted((it for it in comparison.answers if it.is_real), key=lambda it: -size_of(names, it))
        question = names.questions.all[real[0].variable or ""]
        own, middle = [it for it in real if it.variable == question.name], question.answers[1:-1]
        first = min(own, key=lambda it: (it.category not in question.opt_outs, it.category in middle))
        sentences = [change_sentence(names, first, since)] * material.may_tell(first.variable)
        headline = message("change.little", since=since)
        if sentences and first.category not in middle and size_of(names, real[0]) >= _NOT_LITTLE:
            headline, *sentences = change_opening(names, first, since)
            evidence = Moves([first], comparison)
        return Finding(headline, sentences, "change", 0, evidence, "changes")
    if not material.is_sample:
        sentences = [change_sentence(names, largest[0], since)]
        return Finding(message("change.little", since=since), sentences, "steady", 0, evidence, "changes")
    if all(it.p is None for it in comparison.answers):
        return Finding(
            message("change.too_few", since=since), [message("change.too_few.detail")], "nothing", 0, evidence
        )
    first = largest[0]
    before, after = (names.figure(first.variable or "", first.category, it) for it in (first.before, first.after))
    sentences = [
        message("steady.detail", what=names.subject(first.variable or "", first.category), before=before, after=after)
    ]
    is_shifted = any(it.is_real and it.variable is None for it in comparison.movements)
    if is_shifted:
        return Finding(
            message("change.slight", since=since),
            [*sentences, message("change.slight.detail")],
            "change",
            0,
            evidence,
            "trends",
        )
    if _is_share(material, first) and (margins := [it.margin for it in largest if _is_share(material, it)]):
        # With this much, and the correction for many tests, a change is seen about half the time.
        sentences.append(message("steady.unseen", count=max(round(150 * median(margins)), 1)))
    if (still := still_subject(material, comparison)) and not any(
        material.is_subject(it.variable) for it in _possible(material)
    ):
        found = _unchanged(material, still, comparison)
        return replace(
            found, sentences=[*found.sentences, message("steady.others")] if largest[1:] else found.sentences
        )
    if longer := _possible(material):
        first, waves = longer[0], material.questions.waves
        figures = {
            it: names.figure(first.variable or "", first.category, value)
            for it, value in (("before", first.before), ("after", first.after))
        }
        what = names.quantity(first.variable or "", first.category)
        sentences = [message("steady.longer", what=what, since=names.wave(waves[0]), **figures)]
        evidence = Course([(first.variable or "", first.category, None, None)], waves[0])
        if size_of(names, first) >= _LARGE or material.is_subject(first.variable):
            # "No change" would be the wrong lesson to draw from a small sample.
            headline = message(f"steady.possible.{way_of(first)}", what=what, since=names.wave(waves[0]))
            return Finding(headline, sentences, "steady", 0, evidence, "changes")
    elif (long_run := material.results.long_run) and _is_still(long_run):
        sentences.insert(0, message("steady.throughout", since=names.wave(long_run.before)))
    key = "steady.overall" if comparison.groups else "steady.partly" if comparison.not_compared else "steady"
    return Finding(message(key, since=since), sentences, "steady", 0, evidence, "changes")


def _is_still(comparison: Comparison) -> bool:
    is_whole = comparison.answers and not (comparison.not_compared or comparison.not_asked)
    return bool(is_whole) and all(it.p is not None and not it.is_real for it in comparison.answers)


def _possible(material: Material) -> list[Change]:
    """A slow drift must not hide behind one still step: the long-run moves that fall just short of being changes."""
    long_run = material.results.long_run
    if long_run is None or _told(material, long_run):
        return []
    moves = one_each(material.names, [it for it in long_run.answers if material.may_tell(it.variable)])
    return [it for it in moves if it.p is not None and abs(it.difference) > it.margin and not it.is_real]


def _is_share(material: Material, change: Change) -> bool:
    cell: Cell | None = material.questions.cell(change.variable or "", change.category)
    return cell is not None and cell.is_share
