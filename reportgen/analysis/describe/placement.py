"""A build's own rows on the axes, whether these were learnt from them or come from a baseline."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.axes.segments import positions_of, with_segments
from reportgen.coding.scheme import Coder
from reportgen.table.sample import Sample, Selector


@dataclass(frozen=True)
class Placement:
    """Unlike the results, it is personal data."""

    structure: Structure
    analysed: Sample
    is_active: Selector
    is_surveyed: Selector
    """The rows that make up the waves: neither supplementary nor set aside."""
    segment_names: Sequence[str] = ()
    """As the report words them."""

    @cached_property
    def scored(self) -> Sample:
        structure, table = self.structure, self.analysed.table
        coder = Coder(structure.model.coding, table)
        scored = self.analysed.scored(lambda rows: structure.model.projection.scores(coder.block(rows)))
        if structure.segmentation is None:
            return scored
        positions = positions_of(structure.axes.kept, structure.contingency, table)
        return with_segments(scored, structure.segmentation, positions)
