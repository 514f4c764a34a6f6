# Groupes nominaux ou prépositionnels. Le genre de {subjects} et des libellés est inconnu : aucun accord n'en dépend.
subjects.respondents: répondants
subjects.cases: individus
answer.blank: Non-réponse
name.quoted: "{text:quoted}"
name.label: "{question} : {answer}"
name.answer: "{answer:quoted} pour {questions}"
name.list: "{items}"
name.high: {one: "une valeur élevée pour {variables}", other: "des valeurs élevées pour {variables}"}
name.low: {one: "une valeur faible pour {variables}", other: "des valeurs faibles pour {variables}"}
name.the_rest: tout le reste
name.columns: les colonnes du tableau
name.line: "la ligne {line}"
name.line_of_file: "la ligne {line} du fichier {file}"
name.with_unit: "{label} ({unit})"
name.supplementary: "{label} (supplémentaire)"
name.side: "le côté de la carte marqué par {end}"
name.variable: "{text:quoted}"
axis.number: "Axe {axis}"
divide.1: le clivage principal
divide.2: le deuxième clivage
divide.3: le troisième clivage
divide.later: "l’axe {axis}"
towards.named: "du côté {name:quoted}"
towards.negative.1: à gauche de la carte
towards.positive.1: à droite de la carte
towards.negative.2: en bas de la carte
towards.positive.2: en haut de la carte
towards.negative: "du côté négatif de l’axe {axis}"
towards.positive: "du côté positif de l’axe {axis}"
segment.name: "Segment {segment}"
segment.label: "{name} ({share:percent})"
cuts.all: Toutes les valeurs
cuts.under: "Moins de {limit}"
cuts.range: "{low} à {high}"
cuts.between: "{low} à moins de {high}"
cuts.from: "{limit} et plus"
name.either: "{first:quoted} ou {second:quoted}"
net.promoters: "Promoteurs"
net.passives: "Passifs"
net.detractors: "Détracteurs"
net.nps: "NPS"
unit.points: "pts"
period: "De {before} à {after}"
reference.wave: "Calculé sur {wave}, la vague de référence"
reference.all: "Calculé sur l’ensemble des vagues"
reference.baseline: "Calculé sur les vagues antérieures"
reference.rows: "{axes}\u00a0; {subjects} de {wave}"
reference.groups: "{axes}\u00a0; groupes de {wave}"
measured.in: "{what}, {wave}"
measured.period: "{what}, de {before} à {after}"
measured.answers: "% de chaque réponse"
measured.answer: "% de réponses {answer} pour {question:quoted}"
measured.answer.alone: "% de réponses {answer}"
measured.share: "% de {answer} pour {question:quoted}"
measured.share.alone: "% de {answer}"
measured.option: "% ayant coché {question:quoted}"
measured.option.alone: "% ayant coché chaque option"
measured.mean: "Moyenne de {question:quoted}"
measured.mean.alone: "Moyenne"
measured.nps: "Net Promoter Score pour {question:quoted}"
measured.nps.alone: "Net Promoter Score"
quantity.answer: "la part de réponses {answer} pour {question:quoted}"
quantity.share: "la part de {answer} pour {question:quoted}"
quantity.option: "la part de ceux qui cochent {question:quoted}"
quantity.mean: "la moyenne de {question:quoted}"
quantity.nps: "la note NPS pour {question:quoted}"
answer.other: "Autre"
