dataset:
  path: ../../../../examples/quebec.csv
  label: hours
method: ca
variables:
- < 3 months
- 3-6 months
- 6-12 months
- 1-2 years
- 2-3 years
- '> 3 years'
axes: 2
