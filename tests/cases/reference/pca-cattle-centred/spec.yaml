dataset:
  path: ../../../../examples/cattle.csv
  label: animal
method:
  name: pca
  scale: centred
variables:
- live_weight
- carcass
- prime_meat
- total_meat
- fat
- bone
axes: inertia
supplementary:
  columns:
  - breed
