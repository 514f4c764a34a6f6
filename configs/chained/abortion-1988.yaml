# ../abortion-waves.yaml, one wave at a time. This first build fixes the axes.
title: American opinion on abortion
dataset: {path: ../../examples/gss_waves.csv, where: {year: 1988}}
method: mca
variables: ["ab*"]
columns:
  "ab*": {answers: {1: Allow, 0: Forbid}}
  abany: {label: Abortion for any reason}
  abdefect: {label: Abortion for a birth defect}
  abnomore: {label: Abortion to limit the family}
  abhlth: {label: Abortion for health}
  abpoor: {label: Abortion for poverty}
  abrape: {label: Abortion after rape}
  absingle: {label: Abortion if unmarried}
  age: {label: Age, bins: [35, 55]}
  sex: {label: Sex}
  race: {label: Race}
supplementary:
  columns: [age, sex, race]
waves: year
fail_on: [new_category, vanished_category, axis_drift]
report:
  phrases: {Allow: would allow}
  subtitle: Should abortion be legal in each of seven circumstances?
  source: General Social Survey 1988 (NORC), via stevedata. Not weighted to match the population
  axes:
    1:
      name: how widely they would allow abortion
      negative: Permissive
      positive: Restrictive
      anchor: "abany: Forbid"
