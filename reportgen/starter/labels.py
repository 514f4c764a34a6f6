"""The words that a first spec gives the report: its title, and what to call each column, answer and battery."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from reportgen.spec.names import fold, tidy
from reportgen.starter.headers import shortest
from reportgen.starter.profile import Profile
from reportgen.starter.scales import Scale
from reportgen.table.wording import topic_of
from reportgen.text.labels import clipped
from reportgen.text.polarity import leads_with_last

# What the tools add to the name of a form, and what people add to that of a file.
_EXPORTED = (
    r"（[^（）]*）$|\((responses|r[ée]ponses|respuestas|respostas|antworten|risposte|\d+( ?- ?\d+)?)\).*"
    r"|- (form responses|sheet) ?\d.*"
    r"|[ _][a-z]+ \d\d?, \d{4}[ _].*|_data(_labels)?_\d{4}-.*|[ _]-[ _](all|latest)[ _]version.*|results-survey\d*"
    r"|(?<!\d)\d{4}[-_]\d\d[-_]\d\d[\d_ .-]*|\d{8,}|\d\d[a-z]{3}20\d\d.*|^copy of "
)
_QUOTES = " '’"
_LONGEST_STEM, _LONGEST_SUBTITLE = 100, 160
_IDLE = (
    r"raw|data(set)?|final|clean(ed)?|anonymi[sz]ed|anonymous|export(ed)?|public|full"
    r"|copy|v\d+|csv|responses?|results?"
)
_YES_OR_NO_QUESTION = r"(?i)(^|, )(do|does|did|are|is|was|were|have|has|had|would|will|can|could|should) "
# Such as "1 = Not at all" and "5 (very easy)".
_END = (
    r"(?<![\d.-]){point} ?(?:=|[-–:]|being|is|means|\() ?['\"“]?"
    r"([^\W\d_](?:(?! and | to \d)[^\d,;.()\"”?\[\]]){{2,30}})(?! ?(?!and |to )[^\W\d])"
)


def title_of(stem: str, is_survey: bool) -> str:
    text = re.sub(_EXPORTED, " ", stem.replace("+", " "), flags=re.IGNORECASE)
    text = re.sub(r"_+|(?<=[a-z]{2})(?=[A-Z][a-z])" + "|(?<!\\d)-|-(?!\\d)" * (" " not in text.strip()), " ", text)
    kept = [word for word in text.split() if not re.fullmatch(_IDLE, word, re.IGNORECASE)]
    title = " ".join(kept).strip(" -.")
    if not re.search(r"[^\W\d]{2}", re.sub("(?i)survey", "", title)):
        title = tidy(f"Survey results {re.sub(r'(?i)survey', '', title)}") if is_survey else stem
    return title[:1].upper() + title[1:]


def grid_question(active: Sequence[Profile]) -> str:
    """The one question that all these columns are items of, to stand under the title."""
    stems = {column.header.stem for column in active}
    question = shortest(stems.pop()) if len(stems) == 1 and len(active) > 1 else ""
    if len(question) > _LONGEST_SUBTITLE:
        # What follows the first sentence is advice on how to answer.
        question = re.split(r"(?<=\w{3})\. ", question)[0]
    return clipped(question, _LONGEST_SUBTITLE)


def find_topics(scales: Mapping[Profile, Scale]) -> dict[str, list[Profile]]:
    """Only where the report will lead with the end of the scale that the topic rises to."""
    topics: dict[str, list[Profile]] = {}
    for column, scale in scales.items():
        if (
            scale.is_rating
            and leads_with_last(scale.points[0], scale.points[-1])
            and (topic := topic_of(scale.points[-1]) or topic_of(scale.points[-2]))
        ):
            topics.setdefault(topic, []).append(column)
    return {topic: columns for topic, columns in topics.items() if len(columns) > 1}


def column_labels(columns: Collection[Profile], introduced: Collection[Profile]) -> dict[Profile, str]:
    """For those that need one. An item goes without its question if a subtitle or a topic has `introduced` it."""

    def choices(column: Profile) -> list[str]:
        stem, own = column.header
        full = f"{clipped(shortest(stem), _LONGEST_STEM)} - {shortest(own)}" if stem else shortest(own)
        return [shortest(own) if column in introduced else full, full, f"{stem} - {own}" if stem else own]

    left = {column: [*choices(column), column.field.label or column.name] for column in columns}
    for _ in range(3):
        uses = Counter(fold(labels[0]) for labels in left.values())
        left = {column: labels[uses[fold(labels[0])] > 1 :] for column, labels in left.items()}
    return {
        column: label for column, (label, *_) in left.items() if fold(label) != fold(column.field.label or column.name)
    }


def answer_labels(column: Profile, scale: Scale) -> dict[str, str]:
    """By code, where the header tells what codes mean, or where answers were exported as names such as `very_good`."""
    question = f"{column.name} {column.field.label}"
    if column.kind == "codes" and scale.points == ["0", "1"]:
        return {"0": "No", "1": "Yes"} if re.search(_YES_OR_NO_QUESTION, column.header.own) else {}
    if column.kind == "codes" and scale.is_rating:
        ends = {end: re.search(_END.format(point=end), question) for end in (scale.points[0], scale.points[-1])}
        named = {end: f"{end} ({found[1].strip(_QUOTES)})" for end, found in ends.items() if found}
        return {point: named.get(point, point) for point in scale.points} if len(named) == 2 else {}
    answers = [*scale.points, *scale.opt_outs]
    quotable = [answer for answer in answers if scale.is_worded or column.may_quote(answer)]
    are_names = all(re.fullmatch(r"[a-z0-9_]+", answer) for answer in answers) and "_" in "".join(quotable)
    if (
        column.kind != "answers"
        or column.field.value_labels
        or not are_names
        or (scale.is_ordered and quotable != answers)
    ):
        return {}
    spaced = (re.sub(r"(?<=\d)_(?=\d)", "-", answer).replace("n_t_", "n't ").replace("_", " ") for answer in quotable)
    return {answer: tidy(text).capitalize() or answer for answer, text in zip(quotable, spaced, strict=True)}
