"""Discriminant analysis: how well the classes are told apart, and by what."""

from dataclasses import replace

from reportgen.document.context import PAGE_ROWS, Context, known
from reportgen.document.map_choice import main_map
from reportgen.document.model import Block, Paragraph, Section, Table, TableColumn
from reportgen.methods.results import Discrimination
from reportgen.text.message import message

_PAGE_CLASSES = 12
_PAGE_MATRIX = 6


def classes(context: Context) -> list[Section]:
    structure, found, say = context.structure, context.structure.discrimination, context.say
    if found is None or structure.accuracy is None or not structure.has_structure:
        return []
    names = [context.answer(found.variable, it) for it in found.classifier.classes]
    options = context.spec.method.model_dump()
    lead = [message(f"classes.rule.{options['rule']}", count=structure.axes.kept)]
    if options["rule"] != "nearest":
        lead.append(message(f"classes.priors.{options['priors']}"))
    accuracy = [
        context.column("estimate", [say(f"classes.accuracy.{key}") for key in structure.accuracy]),
        context.column("right", list(structure.accuracy.values()), "percent1", bar=1),
    ]
    fits = PAGE_ROWS if len(names) <= _PAGE_CLASSES else 0
    confusion = [context.column("true_class", names)]
    for index, name in enumerate(names):
        marked = [row == index for row in range(len(names))]
        confusion.append(TableColumn(name, found.confusion[:, index].tolist(), "count", say("column.assigned"), marked))
    sizes = found.confusion.sum(axis=1).tolist()
    low = list(map(context.is_low, sizes))
    confusion.append(context.column("right", found.recall.tolist(), "percent", low_base=low))
    note = f"{context.weighted_note} {context.low_note(sizes)}".strip()
    coding = structure.model.coding
    numbers = {name: at for at, name in enumerate(coding.numeric) if name not in coding.rescored}
    means = [context.column("variable", [context.variable(it) for it in numbers])]
    spreads = [structure.measures[it].sd or 0 for it in numbers]
    for name, line, is_low in zip(names, found.means[:, list(numbers.values())].tolist(), low, strict=True):
        texts = context.aligned(line, spreads, 2)
        means.append(TableColumn(name, known(line), "number", texts=texts, low_base=[is_low] * len(line)))
    # Where the classes are a grouping, the table of groups has their means.
    is_repeat = found.variable in context.questions.groupings and not context.results.waves
    by_class = Table("class_means", say("table.class_means"), means, note=context.low_note(sizes), shown=fits)
    blocks: list[Block] = [
        Paragraph(say.sentences(lead), "lead"),
        Table("accuracy", say("table.accuracy"), accuracy),
        Table("confusion", say("table.confusion"), confusion, note=note, shown=fits),
        *([] if context.has_part("structure", "axes", "planes") else [main_map(context).figure]),
        *[replace(by_class, shown=0) if is_repeat else by_class] * bool(numbers),
        *_classified(context, names),
    ]
    return [Section("classes", say("section.classes"), blocks)]


def _classified(context: Context, names: list[str]) -> list[Block]:
    dots = [dot for dot in context.cloud.extras if dot.label and dot.predicted is not None]
    if not dots:
        return []
    columns = [
        context.column("row", [dot.label for dot in dots]),
        context.column("assigned", [names[dot.predicted or 0] for dot in dots]),
        context.column("probability", [dot.probability for dot in dots], "percent"),
    ]
    return [Table("classified", context.say("table.classified"), columns, shown=PAGE_ROWS)]


def technical_tables(context: Context, found: Discrimination) -> list[Block]:
    say = context.say
    variables = context.column("variable", [context.scored(it) for it in context.structure.model.coding.numeric])
    coefficients = [variables]
    for key, matrix in (("coefficient", found.coefficients), ("standardised", found.standardised_coefficients)):
        coefficients += [
            TableColumn(context.axis(axis), matrix[:, axis].tolist(), "number", say(f"column.{key}"))
            for axis in context.tabled_axes
        ]
    steps = [context.column("from_axis", [str(axis + 1) for axis in range(len(found.steps))])]
    steps.append(context.column("lambda", [step["lambda"] for step in found.steps], "number"))
    steps.append(context.column("rao_f", [step["rao_f"] for step in found.steps], "number"))
    steps += [
        context.column(f"p_{key}", [step[key] for step in found.steps], "p") for key in ("wilks", "rao", "incremental")
    ]
    note = say("table.coefficients.note")
    blocks: list[Block] = [
        Table("wilks", say("table.wilks"), steps, shown=PAGE_ROWS),
        Table("coefficients", say("table.coefficients"), coefficients, note=note, shown=PAGE_ROWS),
    ]
    for name, matrix in (found.covariances or {}).items():
        lines = zip(variables.cells, matrix.tolist(), strict=True)
        columns = [variables, *(TableColumn(str(title), line, "number") for title, line in lines)]
        shown = None if len(matrix) <= _PAGE_MATRIX else 0
        blocks.append(Table(f"covariance_{name}", say(f"table.covariance.{name}"), columns, shown=shown))
    return blocks
