"""Sizes of the work units, and limits well above real use."""

BATCH_ROWS = 131_072
"""The most rows in a batch. Tests lower it; it changes no result."""
CACHED_CELLS, BATCH_CELLS = 1_300_000, 2_600_000
"""Wide tables get fewer rows a batch."""
PIECE_BYTES = 4 * 2**20
"""How much of a text file one thread parses at a time."""

MAX_COLUMNS = 100_000
MAX_ROW_BYTES = 64 * 2**20
MAX_SPELLINGS = 10_000
"""Different cells in a column that is read as answers, before case, spaces and `answers` merge them."""
MAX_COMBINATIONS = 200_000
"""The same for a multiple-choice question, whose cells combine its options."""
MAX_OPTIONS = 200
MAX_ANSWERS = 5_000
"""In one column, and in all the active columns together."""
MAX_CLUSTERS = 10_000_000
"""Also the limit on strata. Each takes memory, which rows do not."""
MAX_NUMBER = 1e100
"""Sums of squares of larger numbers could overflow."""
FEW_PEOPLE = 5
"""An answer that fewer gave may be a write-in, which a first spec never quotes."""
FEW_VALUES = 12
"""Up to this many different numbers may be the codes of answers."""
