import sys

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

scaled = StandardScaler().fit_transform(pd.read_csv(sys.argv[1], engine="pyarrow"))
pca = PCA(n_components=5)
coordinates = pca.fit_transform(scaled)
squares = coordinates**2
cos2 = squares / np.einsum("ij,ij->i", scaled, scaled)[:, None]
contributions = 100 * squares / squares.sum(axis=0)
print(pca.explained_variance_, coordinates, cos2, contributions)
