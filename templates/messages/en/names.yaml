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
third.named: "the {name:quoted} third"
third.negative.1: the left-hand third
third.positive.1: the right-hand third
third.negative.2: the bottom third
third.positive.2: the top third
third.negative: "the negative third of axis {axis}"
third.positive: "the positive third of axis {axis}"
