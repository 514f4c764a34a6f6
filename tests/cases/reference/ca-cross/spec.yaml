dataset:
  path: ../../../../examples/ces11.csv
method:
  name: ca
  cross:
  - province
  - education
axes: 2
