title: Five sides of personality
dataset: ../examples/bfi.csv
method: pca
variables: ["A*", "C*", "E*", "N*", "O*"]
axes: 5
columns:
  "A*": &rating
    type: ordinal
    answers:
      1: Very inaccurate
      2: Moderately inaccurate
      3: Slightly inaccurate
      4: Slightly accurate
      5: Moderately accurate
      6: Very accurate
    nets: {Accurate: [Slightly accurate, Moderately accurate, Very accurate]}
  "C*": *rating
  "E*": *rating
  "N*": *rating
  "O*": *rating
  A1: {label: Am indifferent to the feelings of others, reverse: true}
  A2: {label: Inquire about others’ well-being}
  A3: {label: Know how to comfort others}
  A4: {label: Love children}
  A5: {label: Make people feel at ease}
  C1: {label: Am exacting in my work}
  C2: {label: Continue until everything is perfect}
  C3: {label: Do things according to a plan}
  C4: {label: Do things in a half-way manner, reverse: true}
  C5: {label: Waste my time, reverse: true}
  E1: {label: Don’t talk a lot, reverse: true}
  E2: {label: Find it difficult to approach others, reverse: true}
  E3: {label: Know how to captivate people}
  E4: {label: Make friends easily}
  E5: {label: Take charge}
  N1: {label: Get angry easily}
  N2: {label: Get irritated easily}
  N3: {label: Have frequent mood swings}
  N4: {label: Often feel blue}
  N5: {label: Panic easily}
  O1: {label: Am full of ideas}
  O2: {label: Avoid difficult reading material, reverse: true}
  O3: {label: Carry the conversation to a higher level}
  O4: {label: Spend time reflecting on things}
  O5: {label: Will not probe deeply into a subject, reverse: true}
  gender: {label: Gender, answers: {1: Men, 2: Women}}
  age: {label: Age, bins: [20, 30, 45]}
  education:
    label: Education
    type: ordinal
    answers: {1: In high school, 2: Finished high school, 3: Some college, 4: College graduate, 5: Graduate degree}
scales:
  Anxiety: ["N*"]
  Sociability: ["E*"]
  Diligence: ["C*"]
  Kindness: ["A*"]
  Curiosity: ["O*"]
supplementary:
  columns: [gender, age, education]
segments:
  count: 4
  names:
    Confident all-rounders: Sociability
    Warm worriers: Anxiety
    Calm and incurious: "O5: Accurate"
    Reserved: "E1: Accurate"
report:
  subjects: respondents
  subtitle: How accurately do 25 statements describe you?
  source: SAPA project (Revelle), 2010, via psych. Volunteers on the web, not a sample of any population
  themes: {Anxiety: N1, Sociability: E4, Diligence: C2, Kindness: A2, Curiosity: O3}
