# Short phrases that stand inside sentences. Each is a noun phrase or a prepositional phrase.
subjects.respondents: respondents
subjects.cases: cases
answer.blank: No answer
name.quoted: "{text:quoted}"
name.label: "{question}: {answer}"
name.answer: "{answer:quoted} on {questions}"
name.list: "{items}"
name.high: {one: "high {variables}", other: "high {variables}"}
name.low: {one: "low {variables}", other: "low {variables}"}
name.the_rest: the rest
name.columns: the table’s columns
name.line: "line {line}"
name.line_of_file: "line {line} of {file}"
name.with_unit: "{label} ({unit})"
name.supplementary: "{label} (supplementary)"
name.side: "the side of the map marked by {end}"
name.variable: "{text}"
axis.number: "Axis {axis}"
divide.1: the main divide
divide.2: the second divide
divide.3: the third divide
divide.later: "axis {axis}"
towards.named: "towards {name:quoted}"
towards.negative.1: to the left of the map
towards.positive.1: to the right of the map
towards.negative.2: towards the bottom of the map
towards.positive.2: towards the top of the map
towards.negative: "towards the negative end of axis {axis}"
towards.positive: "towards the positive end of axis {axis}"
segment.name: "Segment {segment}"
segment.label: "{name} ({share:percent})"
cuts.all: All values
cuts.under: "Under {limit}"
cuts.range: "{low}–{high}"
cuts.between: "{low} to under {high}"
cuts.from: "{limit} and over"
name.either: "{first:quoted} or {second:quoted}"
net.promoters: "Promoters"
net.passives: "Passives"
net.detractors: "Detractors"
net.nps: "NPS"
unit.points: "pts"
period: "{before} to {after}"
reference.wave: "Fitted on {wave}, the reference wave"
reference.all: "Fitted on all the waves together"
reference.baseline: "Fitted on the earlier waves"
reference.rows: "{axes}; the {subjects} are those of {wave}"
reference.groups: "{axes}; the groups are those of {wave}"
measured.in: "{what}, {wave}"
measured.period: "{what}, {before} to {after}"
measured.answers: "% giving each answer"
measured.answer: "% who answer {answer} for {question:quoted}"
measured.answer.alone: "% who answer {answer}"
measured.share: "% with {answer} for {question:quoted}"
measured.share.alone: "% with {answer}"
measured.option: "% who tick {question:quoted}"
measured.option.alone: "% who tick each option"
measured.mean: "Average of {question:quoted}"
measured.mean.alone: "Average"
measured.nps: "Net Promoter Score for {question:quoted}"
measured.nps.alone: "Net Promoter Score"
quantity.answer: "the share who answer {answer} for {question:quoted}"
quantity.share: "the share with {answer} for {question:quoted}"
quantity.option: "the share who tick {question:quoted}"
quantity.mean: "the average of {question:quoted}"
quantity.nps: "the Net Promoter Score for {question:quoted}"
answer.other: "Other"
