dataset:
  path: ../../../../examples/penguins.csv
method:
  name: lda
  class: species
variables:
- bill_length_mm
- bill_depth_mm
- flipper_length_mm
- body_mass_g
axes: 2
