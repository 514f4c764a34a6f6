"""One module for each method: its matrix, its metric and its own statistics."""

from reportgen.methods.base import Fit
from reportgen.methods.ca import Ca
from reportgen.methods.famd import Famd
from reportgen.methods.lda import Lda
from reportgen.methods.mca import Mca
from reportgen.methods.pca import Pca

METHODS: dict[str, type[Fit]] = {"pca": Pca, "ca": Ca, "mca": Mca, "famd": Famd, "lda": Lda}
