dataset:
  path: ../../../../examples/ces11_small.csv
method: mca
variables:
- abortion
- importance
- education
- urban
axes: 2
supplementary:
  columns:
  - gender
