dataset:
  path: ../../../../examples/mammals.csv
  label: species
method: pca
variables:
- body_wt
- brain_wt
- non_dreaming
- dreaming
- total_sleep
- life_span
- gestation
- predation
- exposure
- danger
axes:
  rule: inertia
  threshold: 0.85
missing: mean
