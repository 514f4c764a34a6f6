title: Sleep, size and danger among mammals
dataset: {path: ../examples/mammals.csv, id: species, label: name}
method: pca
missing: mean  # as in the published analysis
variables: [body_wt, brain_wt, non_dreaming, dreaming, total_sleep, life_span, gestation, predation, exposure, danger]
columns:
  body_wt: {label: Body weight, unit: kg}
  brain_wt: {label: Brain weight, unit: g}
  non_dreaming: {label: Dreamless sleep, unit: h}
  dreaming: {label: Dreaming sleep, unit: h}
  total_sleep: {label: Total sleep, unit: h}
  life_span: {label: Life span, unit: years}
  gestation: {label: Gestation, unit: days}
  predation: {label: Risk from predators, unit: out of 5}
  exposure: {label: Exposure in sleep, unit: out of 5}
  danger: {label: Overall danger, unit: out of 5}
supplementary:
  rows: dominant
axes: 3
segments: auto
report:
  subtitle: With the species that dominate the analysis set aside
  subjects: species
  outcome: total_sleep
  source: Allison and Cicchetti (1976)
