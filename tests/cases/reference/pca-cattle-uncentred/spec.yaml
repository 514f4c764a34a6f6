dataset:
  path: ../../../../examples/cattle.csv
  label: animal
method:
  name: pca
  scale: none
variables:
- live_weight
- carcass
- prime_meat
- total_meat
- fat
- bone
axes: 2
