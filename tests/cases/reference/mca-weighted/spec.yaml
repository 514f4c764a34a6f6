dataset:
  path: ../../../../examples/ces11.csv
  weight: weight
method: mca
variables:
- abortion
- importance
- education
- urban
axes: 3
supplementary:
  columns:
  - gender
  - province
