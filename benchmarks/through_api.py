"""What a script or a notebook does, as one process: SPEC write FORMATS, or SPEC tables|figures|project PARQUET_FILE."""

import io
import sys

import reportgen

spec, task, argument = sys.argv[1:]
if task == "write":
    reportgen.analyse(spec).write("reports", argument)
    sys.exit()

import pandas as pd  # noqa: E402

frame = pd.read_parquet(argument)
result = reportgen.analyse(spec, frame)
if task == "tables":
    print(result.eigenvalues, result.columns, result.rows, dict(result.tables))
elif task == "figures":
    for figure in result.figures.values():
        figure.savefig(io.BytesIO())
else:
    print(result.project(frame), result.project(frame.iloc[0]))
