"""How alike two columns are."""

import re

from reportgen.findings.material import Material

_SAME = 0.93


def correlation(material: Material, first: str, second: str) -> float | None:
    matrix, numeric = material.structure.correlations, material.structure.model.coding.numeric
    is_known = matrix is not None and first in numeric and second in numeric
    return float(matrix[numeric.index(first), numeric.index(second)]) if matrix is not None and is_known else None


def are_twins(material: Material, first: str, second: str) -> bool:
    """Two wordings or two measures of one thing."""
    words = [set(re.findall(r"\w{4,}", material.names.variable(it).casefold())) for it in (first, second)]
    is_same = 2 * len(words[0] & words[1]) > max(1, *map(len, words))
    return is_same or abs(correlation(material, first, second) or 0) > _SAME
