severity.serious: Serious
severity.warning: Caution
severity.info: Note

title.no_structure: No structure to interpret
flag.no_structure.variables: "The test does not reject that the variables are independent (p-value: {p:p})."
flag.no_structure.table: "The χ² test does not reject that rows and columns are independent (p-value: {p:p})."
flag.no_structure.classes: "Wilks’s test does not reject that the classes have the same means (p-value: {p:p})."
flag.no_structure.passive: "Every answer is passive, so there is no axis. Check “passive” and “rare” in the spec."
flag.no_structure.advice: The axes would describe noise, so none is interpreted. Gather more data, or choose other variables.

title.dominant_row: Rows that dominate an axis
flag.dominant_row:
  one: "{rows} pulls the axes far more than chance would allow."
  other: "{rows} pull the axes far more than chance would allow."
flag.dominant_row.size: "{row} alone makes {share:percent} of axis {axis}."
flag.dominant_row.advice:
  one: "Check its values. If they are right, “supplementary: {{rows: dominant}}” in the spec shows what the others say without it."
  other: "Check their values. If they are right, “supplementary: {{rows: dominant}}” in the spec shows what the others say without them."
aside.heading: Without the dominant rows.
aside.rows: {one: "{rows} dominated a first analysis.", other: "{rows} dominated a first analysis."}
aside.done:
  one: As the spec asks, it was set aside, the analysis was run again, and it was then placed on the new axes.
  other: As the spec asks, they were set aside, the analysis was run again, and they were then placed on the new axes.
aside.same: "The former axis {axis} is found again as axis {match} (correlation {r:fixed}), and its share goes from {before:percent} to {after:percent}."
aside.gone: "The former axis {axis} ({before:percent}) has no close equivalent: at best a correlation of {r:fixed}, with axis {match}."

title.dominant_variable: An axis made by one variable
flag.dominant_variable: "{variable} makes {share:percent} of axis {axis}."
flag.dominant_variable.advice: Read such an axis as that variable, not as a pattern shared by several. If that is not wanted, check its scale or make it supplementary.

title.rare_category: Rare answers
flag.rare.passive:
  one: "{answers} is so rare that it was made passive: it is placed on the axes but does not shape them."
  other: "{answers} are so rare that they were made passive: they are placed on the axes but do not shape them."
flag.rare.passive.advice: Such positions rest on few people. To make them count, merge them with a neighbour under “answers”, or lower “rare”.
flag.rare.drives: "{answer} has only {share:percent} of the sample, yet makes {contribution:percent} of axis {axis}."
flag.rare.drives.advice: Such an axis describes a small group. Merge the answer with a neighbour under “answers”, or raise “rare”.

title.poorly_represented: Points that the main map shows poorly
flag.poorly_represented:
  one: "Axes 1 and 2 together show less than {share:percent} of what sets {points} apart."
  other: "Axes 1 and 2 together show less than {share:percent} of what sets each of these apart: {points}."
flag.poorly_represented.line:
  one: "The axis shows less than {share:percent} of what sets {points} apart."
  other: "The axis shows less than {share:percent} of what sets each of these apart: {points}."
flag.poorly_represented.advice:
  one: "Do not read its position there; look at the tables."
  other: "Do not read their positions there; look at the tables."

title.size_effect: A size effect
flag.size_effect: Every variable rises along axis 1, which therefore measures overall size or level.
flag.size_effect.advice: Differences of shape or profile are on the later axes.

title.horseshoe: A horseshoe
flag.horseshoe:
  one: "Axis {axis} is largely a curve of axis {axes}: it sets both ends of that axis against its middle (the Guttman effect)."
  other: "Axis {axis} is largely a curve of axes {axes}: it contrasts strong and moderate positions on them (the Guttman effect)."
flag.horseshoe.advice: "Such an axis only bends an earlier one into a curve, so do not read it as a pattern of its own."

title.unstable_axis: Axes that another sample could change
flag.unstable_axis:
  one: "This sample cannot tell axis {axes} firmly apart from its neighbours, or from noise."
  other: "This sample cannot tell axes {axes} firmly apart from their neighbours, or from noise."
flag.unstable_axis.advice: Another sample could swap or blend them. Read neighbouring axes together, and do not rest a decision on one of them alone.

title.redundant_variables: Variables that repeat others
flag.redundant: "Among {variables}, at least one is an exact copy or combination of the others."
flag.redundant.advice: What they measure counts more than once in the axes. Remove the repeats, or make them supplementary.
flag.redundant.reduced: The repeats add nothing and were removed from the calculation. Their coefficients are shared among them, so do not read those one by one.

title.constant_variable: Variables that do not vary
flag.constant:
  one: "{variables} does not vary among the analysed rows, and was left out."
  other: "{variables} do not vary among the analysed rows, and were left out."
flag.constant.advice: {one: "If it should vary, check the file.", other: "If they should vary, check the file."}

title.missing_values: Missing values
flag.missing:
  one: "{variable} is blank for {share:percent} of the sample."
  other: "{count} variables have blanks; {variable} has the most, at {share:percent} of the sample."
flag.missing.mean: A blank number was replaced by its variable’s mean, which draws its row towards the centre and weakens links a little.
flag.missing.iterative: A blank number was estimated from the rest of its row, which makes links look a little surer than they are.
flag.missing.passive: Blank answers are passive, so a row with many of them lies near the centre, and widespread blanks can make an axis of their own.
flag.missing.observed: Blanks shape no axis. Each link rests on those who answered both questions, and each row is placed from the answers that it gave.
flag.missing.unlinked:
  one: "Too few answered both {first} and {second}, so their link was inferred from their links with the other questions."
  other: "{count} pairs of questions, such as {first} and {second}, were answered together by too few, so their links were inferred from their links with the other questions."
flag.missing.unasked:
  one: "{variables} was not asked of the rows that fix the axes, so it plays no part in them."
  other: "{variables} were not asked of the rows that fix the axes, so they play no part in them."
flag.missing.unanswered:
  one: One row gave no usable answer to any of the questions, and is left out of the map.
  other: "{count} rows gave no usable answer to any of the questions, and are left out of the map."
flag.missing.unanswered.counted:
  one: One line of the file has no usable answer, and is left out of the map with all the cases that it stands for.
  other: "{count} lines of the file have no usable answer, and are left out of the map with all the cases that they stand for."
flag.missing.crossed:
  one: One row lacks an answer to one of the two questions, and was left out.
  other: "{count} rows lack an answer to one of the two questions, and were left out."
flag.missing.crossed.counted:
  one: One line of the file lacks an answer to one of the two questions, and was left out with all the cases that it stands for.
  other: "{count} lines of the file lack an answer to one of the two questions, and were left out with all the cases that they stand for."
flag.missing.category: A blank counts as an answer of its own, so an axis may only tell who did not answer.
flag.missing.dropped:
  one: One row with a blank was left out.
  other: "{count} rows with a blank were left out."
flag.missing.dropped.counted:
  one: "One line of the file has a blank and was left out, with all the cases that it stands for."
  other: "{count} lines of the file have a blank and were left out, with all the cases that they stand for."
flag.missing.advice: "If the rows with blanks differ from the others, the findings describe them less well. The spec’s key “missing” offers other treatments."

title.looks_missing: Values that may mean “no answer”
flag.looks_missing:
  one: "In {variable}, {values:quoted} looks like a code for a missing value."
  other: "In {variable}, {values:quoted} look like codes for missing values."
flag.looks_missing.more: {one: "One more variable has such values.", other: "{count} more variables have such values."}
flag.looks_missing.advice: They were taken at face value. If they mean “no answer”, list them under “missing_codes”.

title.low_expected_counts: Too few cases for the χ² test
flag.low_expected: "Under independence, {share:percent} of the cells would hold fewer than 5 cases, and the emptiest {lowest:fixed1}."
flag.low_expected.advice: The test’s p-value is unreliable, and small rows or columns may lie far out by chance. Merge them with their neighbours.

title.small_group: Groups too small to report
flag.small: "To protect individuals, no figure rests on fewer than {size} people, and none can be worked out for so few from the others."
flag.small.pooled: "For {variable}, {categories:quoted} were pooled."
flag.small.withheld: "{variable} is withheld."
flag.small.segments:
  one: One small segment was merged into its neighbours.
  other: "{count} small segments were merged into their neighbours."
flag.small.waves: {one: "The wave {values:quoted} is withheld.", other: "The waves {values:quoted} are withheld."}
flag.small.splits: {one: "{values:quoted} has no report of its own.", other: "{values:quoted} have no report of their own."}
flag.small.advice: "Merging small categories with a neighbour under “answers” brings figures and reports back. If the rows are not people, set “min_group: 0”."

title.ill_conditioned: Variables that nearly repeat others
flag.ill_conditioned: "The correlation matrix has a condition number of {condition}, above the limit of {limit}."
flag.ill_conditioned.ridge: The smallest ridge that meets the limit was added, which keeps every direction.
flag.ill_conditioned.pca:
  one: One weak direction was left out, and it may have been the one that separates the classes.
  other: "{count} weak directions were left out, and one of them may have been the one that separates the classes."
flag.ill_conditioned.advice: Do not read the coefficients one by one. Removing near-copies would make them steadier.

title.perfect_separation: A perfect separation
flag.perfect:
  one: "On axis {axes}, the rows of each class all have the same score."
  other: "On axes {axes}, the rows of each class all have the same score."
flag.perfect.column: {one: "{variables} does this alone.", other: "{variables} each do this alone."}
flag.perfect.advice: Check that no variable is derived from the class. The scale of such an axis is arbitrary.

title.new_category: "New answers"
flag.new:
  one: "For {question}, the answer {answers:quoted} appears in {waves} but not in the reference."
  other: "For {question}, the answers {answers:quoted} appear in {waves} but not in the reference."
flag.new.advice: Such an answer has no place on the axes, and counts as a blank there. If it is only a new wording, map it to the old one under “answers”.
flag.new.previous:
  one: "For {question}, the answer {answers:quoted} appears in {waves} but not in the wave before."
  other: "For {question}, the answers {answers:quoted} appear in {waves} but not in the wave before."
flag.new.previous.advice: "If it is only a new wording, map it to the old one under “answers”."
title.vanished_category: Answers that are no longer given
flag.vanished:
  one: "For {question}, the reference’s answer {answers:quoted} is absent from {waves}."
  other: "For {question}, the reference’s answers {answers:quoted} are absent from {waves}."
flag.vanished.advice: Check whether the questionnaire changed. If so, merge answers under “answers” so that every wave has the same ones, or renew the reference.
flag.vanished.previous:
  one: "For {question}, the answer {answers:quoted} of the wave before is absent from {waves}."
  other: "For {question}, the answers {answers:quoted} of the wave before are absent from {waves}."
flag.vanished.previous.advice: "Check whether the questionnaire changed. If so, merge answers under “answers” so that every wave has the same ones."
flag.renamed: "{new:quoted} may be {old:quoted} renamed; if so, this line in the spec mends it: {line}."
flag.mismatch.more: {one: "One more question is affected.", other: "{count} more questions are affected."}

title.axis_drift: The structure has drifted
flag.drift:
  one: "Analysed on its own, {wave} no longer shows axis {axes}: the closest match has a correlation of only {r:fixed}."
  other: "Analysed on its own, {wave} no longer shows axes {axes}: the worst match has a correlation of only {r:fixed}."
flag.drift.lost: "Analysed on its own, {wave} shows no structure at all."
flag.drift.advice: Changes in single items still hold, but the map no longer sums this wave up well. Check the data, then renew the baseline on a recent wave.

title.response_shift: The share of blanks has changed
flag.response_shift:
  one: "Blanks for {variable} went from {before:percent} to {after:percent} between the last two waves."
  other: "Blanks changed markedly for {count} variables between the last two waves, most for {variable}: from {before:percent} to {after:percent}."
flag.response_shift.advice: The two waves do not rest on the same answers, so a movement on the map may come from the blanks. Check whether the routing or the fieldwork changed.

table.blanks: {one: "One blank cell was read as 0.", other: "{count} blank cells were read as 0."}
table.not_whole: Some cells are not whole numbers. The χ² test and the margins take them for counts, and mean nothing if they are not.
table.empty_rows: {one: "The row {names:quoted} is empty and was left out.", other: "The rows {names:quoted} are empty and were left out."}
table.empty_columns: {one: "The column {names:quoted} is empty and was left out.", other: "The columns {names:quoted} are empty and were left out."}
disclosure.other:
  one: "In {column:quoted}, {answers:quoted} is too rare to be named, and is shown as {other:quoted}. To name it, list it under “answers”."
  other: "In {column:quoted}, {answers:quoted} are too rare to be named, and are shown as {other:quoted}. To name or merge them, list them under “answers”."
disclosure.write_ins: "Answers that fewer than {size} people gave, and that the spec does not list, are shown as {other:quoted}."
flag.small.hidden: "For {variable}, some or all of the figures of {categories:quoted} are withheld."
flag.small.axes: "On the axes, rare answers to {variables} share the place of another answer."
table.base.shares: "The cells were read as shares of {base} respondents. The axes and the χ² test work on the ticks that these stand for."
table.base.percentages: "The cells were read as percentages of {base} respondents. The axes and the χ² test work on the ticks that these stand for."
table.base.ticks: "The cells were read as numbers of ticks from {base} respondents. If they are percentages, give the columns the unit “%”."
table.respondent_shares: The share of respondents who tick each cell
table.correlations.pairwise: "Each correlation rests on the rows that answered both questions, and may have been adjusted to agree with the others."
column.respondents_share: Share of respondents
column.expected_share: Expected
ticks.subjects: ticks
data.left_out.unanswered: {one: "One lacks the answers that would place it, and was left out of the axes.", other: "{count} lack the answers that would place them, and were left out of the axes."}

title.nonresponse_axis: An axis that tells who answered
flag.nonresponse: "Axis {axis} mostly tells who answered: the pattern of blanks explains {share:percent} of it."
flag.nonresponse.advice.treatment: Do not read it as a difference of opinion. Remove “missing” from the spec, so that blanks shape no axis.
flag.nonresponse.advice.baseline: Do not read it as a difference of opinion. Start a new reference without “baseline” or “missing”, so that blanks shape no axis.
flag.nonresponse.advice.observed: Those who were asked differ sharply from the others. If a screening question is active, make it supplementary, or keep the people it lets through with “where”.
verdict.nonresponse_axis: "Part of the pattern shows who answered, more than what people think."

title.straight_lining: The same answer throughout
flag.straight: "{n} rows give one and the same answer throughout a set of {questions} questions, and they make {share:percent} of axis {axis}."
flag.straight.advice: "People who did not read the questions answer like this, and make unrelated questions look linked. So may people with one firm view. Check these rows, and leave out those that were careless."
verdict.straight_lining: "Many gave the same answer to every question, which makes the questions look more closely linked."

title.extreme_weights: A few rows hold much of the weight
flag.heavy:
  one: "One row holds {share:percent} of the weight."
  other: "{count} rows, each weighing at least five times the average, hold {share:percent} of the weight."
flag.heavy.advice: Every figure leans on these answers, and the margins may be too narrow. Check the weights, and trim them if they are right.
verdict.extreme_weights: "A few cases carry very large weights, and sway every figure."
flag.looks_missing.rare: "In {variable}, a few rows have what looks like a code for a missing value."
flag.dropped:
  one: "The latest wave has no answers to {variables}. If its column was renamed, give it its old name."
  other: "The latest wave has no answers to {variables}. If their columns were renamed, give them their old names."
flag.dominant_row.size.before: "Before it was set aside, {row} alone made {share:percent} of what was then axis {axis}."
