title: What sets beef carcasses apart
dataset: {path: ../examples/cattle.csv, label: animal}
method: pca
variables: [live_weight, carcass, prime_meat, total_meat, fat, bone]
columns:
  live_weight: {label: Live weight, unit: kg}
  carcass: {label: Carcass weight, unit: kg}
  prime_meat: {label: Prime meat, unit: kg}
  total_meat: {label: Total meat, unit: kg}
  fat: {label: Fat, unit: kg}
  bone: {label: Bone, unit: kg}
  breed: {label: Breed}
supplementary:
  columns: [breed]
report:
  subtitle: Six weights taken on Charolais and Zebu cattle
  subjects: animals
  source: INRA, in Delmas and Salam’s ENPC course notes (2003)
  axes:
    1: {name: how lean they are, negative: Lean, positive: Fat, anchor: fat}
    2: {name: size, negative: Light, positive: Heavy, anchor: live_weight}
