"""What the rest of the program may know of a method, in place of its name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Maps:
    """The maps that a method calls for, by their names in `document`."""

    main: str
    first: tuple[str, ...]
    """The others of the first plane."""
    later: tuple[str, ...]


@dataclass(frozen=True)
class Traits:
    """How a method's results are to be read."""

    bands: tuple[float, float] = (0.9, 0.7)
    """The cos² on a plane above which a point is shown well, and fairly."""
    readable: float = 0.3
    """The cos² on a plane under which a column's position says too little."""
    ranks_by_contribution: bool = True
    """Whether an axis is described by contributions. They mislead where the metric undoes correlations."""
    has_rare_answers: bool = True
    can_bend: bool = False
    """Whether the Guttman effect is looked for."""
    has_size_effect: bool = False
    rows_share_map: bool = False
    """Whether the active columns are points among the rows, as opposed to arrows or a map of their own."""
    classifies: bool = False
    """Whether a row with a blank class is kept, to be given one."""
    respondents: bool = False
    """Whether the rows are taken for respondents when the spec does not say."""
