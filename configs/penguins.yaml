title: Telling three penguin species apart
dataset: ../examples/penguins.csv
method: {name: lda, class: species}
variables: [bill_length_mm, bill_depth_mm, flipper_length_mm, body_mass_g]
columns:
  species: {label: Species, answers: {Adelie: Adélie, Chinstrap: Chinstrap, Gentoo: Gentoo}}
  bill_length_mm: {label: Bill length, unit: mm}
  bill_depth_mm: {label: Bill depth, unit: mm}
  flipper_length_mm: {label: Flipper length, unit: mm}
  body_mass_g: {label: Body mass, unit: g}
  island: {label: Island}
supplementary:
  columns: [island]
report:
  subtitle: Four body measurements of adult penguins in the Palmer Archipelago
  subjects: penguins
  source: Kristen Gorman, Palmer Station LTER (CC0)
