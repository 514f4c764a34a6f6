"""What a spec means in correspondence analysis, whose rows may be answers."""

from reportgen.spec.model import Match, Spec


def adapted(spec: Spec) -> Spec:
    """Where two questions are crossed, the table's rows are answers: these are what `rows` lists."""
    if spec.method.name != "ca":
        return spec
    changes: dict[str, object] = {"missing": "drop"} if spec.missing == "passive" else {}
    rows = spec.supplementary.rows
    if spec.method.class_column and rows.keys and not (spec.dataset.id or spec.dataset.label or rows.where):
        where = {spec.method.class_column: Match.model_validate({"is": rows.keys})}
        rows = rows.model_copy(update={"keys": [], "where": where})
        changes["supplementary"] = spec.supplementary.model_copy(update={"rows": rows})
    return spec.model_copy(update=changes)
