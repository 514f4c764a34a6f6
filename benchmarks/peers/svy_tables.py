import sys

import polars
import svy

data = polars.read_csv(sys.argv[1])
sample = svy.Sample(data=data, design=svy.Design(stratum="stratum", psu="cluster", wgt="weight"))
groupings = [name for name in data.columns if name.startswith("s") and name[1:].isdigit()]
for question in (name for name in data.columns if name.startswith("q")):
    for by in (None, *groupings):
        sample.estimation.prop(y=question, by=by)
