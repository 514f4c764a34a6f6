title: How Americans divide on public spending
dataset: ../examples/gss_spending.csv
method: mca
variables: ["nat*"]
columns:
  "nat*": {type: ordinal, answers: {1: Too little, 0: About right, -1: Too much}}
  natspac: {label: Space}
  natenvir: {label: Environment}
  natheal: {label: Health}
  natcity: {label: Big cities}
  natcrime: {label: Crime}
  natdrug: {label: Drug addiction}
  nateduc: {label: Education}
  natrace: {label: Aid to Black Americans}
  natarms: {label: Defence}
  nataid: {label: Foreign aid}
  natfare: {label: Welfare}
  natroad: {label: Roads}
  natsoc: {label: Social security}
  natmass: {label: Mass transport}
  natpark: {label: Parks}
  natchld: {label: Child care}
  natsci: {label: Science}
  natenrgy: {label: Alternative energy}
  age: {label: Age, bins: [30, 45, 60]}
  sex: {label: Sex, answers: {1: Women, 0: Men}}
  degree:
    label: Degree
    type: ordinal
    answers: {0: None, 1: High school, 2: Junior college, 3: Bachelor, 4: Graduate}
  polviews:
    label: Political outlook
    type: ordinal
    answers: {1: Liberal, 2: Liberal, 3: Liberal, 4: Moderate, 5: Conservative, 6: Conservative, 7: Conservative}
supplementary:
  columns: [polviews, age, sex, degree]
segments:
  count: auto
  names:
    Spenders: "natchld: Too little"
    The satisfied: "natchld: About right"
    Cutters: "natcity: Too much"
report:
  subtitle: Does the country spend too little, about the right amount or too much on each of 18 areas?
  source: General Social Survey 2018 (NORC), via stevedata. Not weighted to match the population
  phrases: {Too little: want more spent on, Too much: want less spent on}
