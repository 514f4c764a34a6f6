dataset:
  path: ../../../../examples/gss_waves.csv
method: mca
variables:
- abany
- abdefect
- abnomore
- abhlth
- abpoor
- abrape
- absingle
axes: 2
waves:
  column: year
  reference: 1988
missing: passive
