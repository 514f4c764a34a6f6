import sys

import pandas as pd
import prince

answers = pd.read_csv(sys.argv[1], engine="pyarrow")
mca = prince.MCA(n_components=5, random_state=0).fit(answers)
print(mca.eigenvalues_, mca.row_coordinates(answers), mca.row_cosine_similarities(answers), mca.row_contributions_)
