title: How Palmer penguins differ
dataset: ../examples/penguins.csv
method: famd
variables: [bill_length_mm, bill_depth_mm, flipper_length_mm, body_mass_g, island, sex]
columns:
  species: {label: Species, answers: {Adelie: Adélie, Chinstrap: Chinstrap, Gentoo: Gentoo}}
  bill_length_mm: {label: Bill length, unit: mm}
  bill_depth_mm: {label: Bill depth, unit: mm}
  flipper_length_mm: {label: Flipper length, unit: mm}
  body_mass_g: {label: Body mass, unit: g}
  island: {label: Island}
  sex: {label: Sex, answers: {female: Female, male: Male}}
supplementary:
  columns: [species]
axes: kaiser
segments: auto
report:
  subtitle: Body measurements, island and sex, analysed together
  subjects: penguins
  source: Kristen Gorman, Palmer Station LTER (CC0)
