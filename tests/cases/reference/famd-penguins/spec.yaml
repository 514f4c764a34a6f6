dataset:
  path: ../../../../examples/penguins.csv
method: famd
variables:
- bill_length_mm
- bill_depth_mm
- flipper_length_mm
- body_mass_g
- species
- island
- sex
axes: 3
