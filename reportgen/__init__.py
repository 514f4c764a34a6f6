"""Factor-analysis reports from a YAML spec.

>>> result = reportgen.analyse({"method": "pca"}, frame)
>>> result.eigenvalues
>>> result.write("reports")
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.2.0"
__all__ = ["Problem", "Refusal", "Result", "analyse"]

_HOMES = {"Problem": "text.refusal", "Refusal": "text.refusal", "Result": "api", "analyse": "api"}

if TYPE_CHECKING:
    from reportgen.api import Result, analyse
    from reportgen.text.refusal import Problem, Refusal
else:
    # The API needs pandas, which the command and its workers must not pay for.
    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'reportgen' has no attribute {name!r}")
        before = set(os.environ)
        home = import_module(f"reportgen.{_HOMES[name]}")
        # Importing threadpoolctl sets a variable, which the caller's own subprocesses would inherit.
        for variable in set(os.environ) - before:
            del os.environ[variable]
        return getattr(home, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
