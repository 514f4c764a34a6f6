dataset:
  path: ../../../../examples/cattle.csv
  label: animal
method:
  name: pca
  scale: normed
  metric:
    live_weight: 0.5
    carcass: 0.5
    prime_meat: 1.0
    total_meat: 1.0
    fat: 2.0
    bone: 3.0
variables:
- live_weight
- carcass
- prime_meat
- total_meat
- fat
- bone
axes: 3
