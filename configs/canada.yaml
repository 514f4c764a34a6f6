title: Religion, education and abortion in Canada
dataset: {path: ../examples/ces11.csv, weight: weight}
method: mca
variables: [abortion, importance, education, urban]
columns:
  abortion: {label: Abortion, answers: {No: Do not ban, Yes: Ban}}
  importance:
    label: Religion
    type: ordinal
    answers: {not: Not important, notvery: Not very important, somewhat: Somewhat important, very: Very important}
  education:
    label: Education
    type: ordinal
    answers:
      lessHS: Less than high school
      HS: High school
      somePS: Some post-secondary
      college: College
      bachelors: Bachelor’s degree
      higher: Graduate degree
  urban: {label: Area, answers: {rural: Rural, urban: Urban}}
  gender: {label: Gender}
  province:
    label: Province
    answers:
      BC: British Columbia
      AB: Alberta
      SK: Saskatchewan
      MB: Manitoba
      ON: Ontario
      QC: Quebec
      NB: New Brunswick
      NS: Nova Scotia
      PE: Prince Edward Island
      NL: Newfoundland and Labrador
supplementary:
  columns: [gender, province]
split: province
report:
  subtitle: A national survey, weighted to the population
  source: 2011 Canadian Election Study, via carData
  phrases:
    "abortion: Ban": would ban abortion
    "importance: Very important": find religion very important
    "importance: Not important": find religion unimportant
    "education: Less than high school": did not finish high school
    "education: Graduate degree": have a graduate degree
