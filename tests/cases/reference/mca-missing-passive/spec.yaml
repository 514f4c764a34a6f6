dataset:
  path: ../../../../examples/gss_spending.csv
method: mca
variables:
- natspac
- natenvir
- natheal
- natcity
- natcrime
- natdrug
- nateduc
- natrace
- natarms
- nataid
- natfare
- natroad
- natsoc
- natmass
- natpark
- natchld
- natsci
- natenrgy
axes: elbow
supplementary:
  columns:
  - sex
  - degree
columns:
  sex:
    type: nominal
  degree:
    type: nominal
missing: passive
