title: Ancienneté et usage d’Internet au Québec
language: fr
dataset: {path: ../examples/quebec.csv, label: hours}
method: {name: ca, ordered: both}
columns:
  hours:
    label: Heures de connexion par mois
    answers: {"< 2 h": Moins de 2 h, 2-5 h: 2 à 5 h, 5-10 h: 5 à 10 h, 10-20 h: 10 à 20 h, "> 20 h": Plus de 20 h}
  "< 3 months": {label: Moins de 3 mois}
  3-6 months: {label: 3 à 6 mois}
  6-12 months: {label: 6 à 12 mois}
  1-2 years: {label: 1 à 2 ans}
  2-3 years: {label: 2 à 3 ans}
  "> 3 years": {label: Plus de 3 ans}
report:
  subtitle: Heures de connexion par mois, selon l’ancienneté sur Internet
  table_columns: Ancienneté sur Internet
  subjects: internautes
  source: une des premières enquêtes sur l’usage d’Internet au Québec
