# A tracker with a complex design: five waves of the General Social Survey.
title: Confidence in American institutions
dataset: {path: ../examples/gss_confidence.csv, weight: weight, strata: stratum, cluster: psu}
method: mca
variables: ["con*"]
columns:
  "con*": {type: ordinal, answers: {1: A great deal, 2: Only some, 3: Hardly any}}
  confinan: {label: Banks}
  conbus: {label: Major companies}
  conclerg: {label: Organized religion}
  coneduc: {label: Education}
  confed: {label: Executive branch}
  conlabor: {label: Organized labor}
  conpress: {label: The press}
  conmedic: {label: Medicine}
  contv: {label: Television}
  conjudge: {label: Supreme Court}
  consci: {label: Scientific community}
  conlegis: {label: Congress}
  conarmy: {label: The military}
  party: {label: Party}
  age: {label: Age, bins: [30, 45, 65]}
  sex: {label: Sex}
  degree: {label: Highest degree}
  region: {label: Region}
supplementary: {columns: [party, age, sex, degree, region]}
waves: year
split: region
report:
  subtitle: How much confidence do you have in the people running each of these institutions?
  source: General Social Survey (NORC)
  subjects: adults
  topics: {Confidence: "con*"}
  phrases:
    A great deal: have a great deal of confidence in
    Hardly any: have hardly any confidence in
