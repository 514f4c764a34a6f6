"""What is said where the axes show nothing."""

from collections.abc import Iterator

from reportgen.analysis.axes.model import Structure
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.text.message import Message, message


def what_is_tested(structure: Structure) -> str:
    """What the test of independence is about, as the end of a message's key."""
    return "classes" if structure.discrimination else "table" if structure.contingency else "variables"


def all_passive(structure: Structure) -> bool:
    return bool(structure.categories("passive")) and not structure.active


def nothing_findings(material: Material) -> Iterator[Finding]:
    names, structure = material.names, material.structure
    if structure.has_structure or structure.contingency:
        return
    tested = what_is_tested(structure)
    headline, sentences = (
        message(f"nothing.headline.{tested}"),
        [message(f"nothing.{tested}"), message("nothing.caveat")],
    )
    if all_passive(structure):
        sentences = [message("nothing.passive")]
    elif skewed := [
        names.in_sentence(it)
        for it in structure.model.coding.numeric
        if names.is_skewed(it) and not structure.variables[it].transform
    ]:
        headline = message("nothing.skewed.headline")
        sentences = [message("nothing.skewed", count=len(skewed), variables=skewed)]
    yield Finding(headline, [*sentences, *_judged_on(material)], "nothing", more="cautions", needed=True)


def _judged_on(material: Material) -> list[Message]:
    structure = material.structure
    if not (structure.reference and material.results.waves):
        return []
    return [message("nothing.wave", wave=material.names.wave(structure.reference), n=structure.sample.n)]
