dataset:
  path: ../../../../examples/cattle.csv
  label: animal
method: pca
variables:
- live_weight
- carcass
- prime_meat
- total_meat
- fat
- bone
axes: elbow
supplementary:
  columns:
  - breed
