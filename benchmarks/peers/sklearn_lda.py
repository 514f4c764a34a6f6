import sys

import pandas as pd
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

values = pd.read_csv(sys.argv[1], engine="pyarrow")
classes = values.pop("class").astype("category").cat.codes
# With many more rows than columns, this is the faster of the two solvers that give coordinates.
lda = LinearDiscriminantAnalysis(solver="eigen").fit(values, classes)
print(lda.explained_variance_ratio_, lda.transform(values), (lda.predict(values) == classes).mean())
