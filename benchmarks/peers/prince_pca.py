import sys

import pandas as pd
import prince

values = pd.read_csv(sys.argv[1], engine="pyarrow")
pca = prince.PCA(n_components=5, random_state=0).fit(values)
print(pca.eigenvalues_, pca.row_coordinates(values), pca.row_cosine_similarities(values), pca.row_contributions_)
