title: Thirty years of American opinion on abortion
dataset: ../examples/gss_waves.csv
method: mca
variables: ["ab*"]
columns:
  "ab*": {answers: {1: Legal, 0: Not legal}}
  abany: {label: Any reason}
  abdefect: {label: Serious defect}
  abnomore: {label: No more children}
  abhlth: {label: Woman’s health}
  abpoor: {label: Poverty}
  abrape: {label: Rape}
  absingle: {label: Being single}
  age: {label: Age, bins: [35, 55]}
  sex: {label: Sex}
  race: {label: Race}
supplementary:
  columns: [age, sex, race]
waves: {column: year, reference: first}
fail_on: [new_category, vanished_category, axis_drift]
report:
  subtitle: Should abortion be legal in each of seven circumstances?
  source: General Social Survey 1988 to 2018 (NORC), as in the R package stevedata; unweighted
  axes:
    1:
      name: how widely they would allow abortion
      negative: Permissive
      positive: Restrictive
      anchor: "abany: Not legal"
