# Page 1 uses these: no "eigenvalue", "inertia", "cos²" or "v-test", and no claim of cause.
axis.named.first: "The {subjects} differ most in {name}."
axis.named.later: "The {subjects} also differ in {name}."
axis.opposes: "{divide} sets {positive} against {negative}."
axis.level: "{divide} is between high and low {variables}."
axis.rise: {one: "{variables} rises {towards}.", other: "{variables} rise together {towards}."}
axis.fall: {one: "{variables} goes the opposite way.", other: "{variables} go the opposite way."}
axis.gather: {one: "{towards} lies {items}.", other: "{towards}, these go together: {items}."}
axis.rows_opposed: "Within {variable}, {divide} sets {positive} against {negative}."
axis.answers: "{divide} separates those who answer {first:quoted} from those who answer {second:quoted}, above all on {questions}."
axis.variables.first: "The {subjects} differ most on {variables}."
axis.variables.later: "The {subjects} also differ on {variables}."
axis.trade_off: "{divide}: {subjects} with higher {higher} tend to have lower {lower}."
axis.intensity: "{divide} separates those who pick the ends of the scale, either way, from those who pick its middle."
table.ends: "In the {row} group, {here:percent} fall under {column}, compared with {there:percent} in {other}."
classes.apart: "{divide} sets {first:quoted} apart from {second:quoted}."
classes.named: "{first:quoted} and {second:quoted} differ in {name}."
classes.alone: "{divide} sets {first:quoted} apart from the other classes."
classes.range: "{divide} ranks the classes from {first:quoted} to {second:quoted}."

group.both: "On average, {first:quoted} lies {towards}, and {second:quoted} on the other side."
group.one: "On average, {first:quoted} lies {towards}."
group.numeric: "Its correlation with {divide} is {r:fixed}, on a scale from 0, no link, to 1, a perfect one."
group.mean: "{element} averages {here} in the {first:quoted} group, compared with {there} in {second:quoted}."
group.share: "In the {first:quoted} group, {here:percent} fall under {element}, compared with {there:percent} in {second:quoted}."
group.mean.overall: "{element} averages {here} in the {first:quoted} group, compared with {there} overall."
group.share.overall: "In the {first:quoted} group, {here:percent} fall under {element}, compared with {there:percent} overall."
group.none: {one: "{variables} has no detectable link with position on the map.", other: "{variables} have no detectable link with position on the map."}
group.none.detail: Allowing for the number of groups tested, any differences are no larger than chance would give.
group.answer: "In the {first:quoted} group, {here:percent} answer {element}, compared with {there:percent} in {second:quoted}."
group.answer.overall: "In the {first:quoted} group, {here:percent} answer {element}, compared with {there:percent} overall."
group.leans: "By {variable}, the {first:quoted} group leans towards {end}."
group.higher: "{variable} tends to be higher towards {end}."
group.higher.slight: "{variable} tends to be slightly higher towards {end}."
group.clearest: "Of the {count} groups, these two stand out most on {divide}."
group.answer.more: "By {variable}, the {first:quoted} group is more likely to answer {element}."
group.answer.less: "By {variable}, the {first:quoted} group is less likely to answer {element}."
group.share.more: "By {variable}, {element} is more common in the {first:quoted} group."
group.share.less: "By {variable}, {element} is less common in the {first:quoted} group."
group.mean.more: "By {variable}, {element} is higher in the {first:quoted} group."
group.mean.less: "By {variable}, {element} is lower in the {first:quoted} group."
group.slight: "The link with {divide} is slight."

segments.natural: "The {subjects} fall into {count} distinct segments."
segments.cut: "The {subjects} can be sorted into {count} segments, which shade into each other."
segments.partly: "The {subjects} can be sorted into {count} segments, some of which shade into each other."
segments.largest: "The largest holds {share:percent} of them."
segments.mean: "In segment {segment} ({share:percent} of the total), {element} averages {here}, compared with {there} overall."
segments.answer: "In segment {segment} ({share:percent} of the total), {here:percent} answer {element}, compared with {there:percent} overall."
segments.share: "In segment {segment} ({share:percent} of the total), {here:percent} fall under {element}, compared with {there:percent} overall."
segments.more: The report describes each of them.

cell.over: "{column} is more common than usual in the {row} group."
cell.under: "{column} is less common than usual in the {row} group."
cell.figures: "In {row}, {here:percent} fall under {column}, compared with {there:percent} overall."
link.strong: "There is a strong link between {rows} and {columns}."
link.moderate: "There is a moderate link between {rows} and {columns}."
link.weak: "The link between {rows} and {columns} is weak, but not due to chance."
link.size: "The link’s strength is {v:fixed}, on a scale from 0, none, to 1, perfect."
link.rising: As one rises, the other tends to rise too.
link.falling: As one rises, the other tends to fall.

accuracy.headline: "The variables identify the right {variable} for {share:percent} of the {subjects}."
accuracy.useless: "The variables identify the right {variable} for only {share:percent} of the {subjects}, which is no better than guessing."
accuracy.guess: "Always guessing the commonest one would be right for {share:percent}."
accuracy.leave_one_out: Each case was tested with a rule built without it, so new cases should fare about as well.
accuracy.holdout: The rule was judged on a part of the data that was kept out of its making.
accuracy.training: The rule was judged on the data that made it, so expect a little less on new data.
accuracy.confused: "The commonest mistake is to take {first:quoted} for {second:quoted}."
accuracy.confused.detail: "It happens to {share:percent} of the {first:quoted} group."

dominant.headline: {one: "{rows} stands far from all the others.", other: "{rows} stand far from all the others."}
dominant.kept:
  one: It is kept in the analysis, and distorts the map and the averages.
  other: They are kept in the analysis, and distort the map and the averages.
dominant.aside:
  one: It was set aside, so the other findings describe the rest.
  other: They were set aside, so the other findings describe the rest.

pair.headline: "{first} and {second} are the most closely linked pair."
pair.together: "They rise together, with a correlation of {r:fixed}, where 1 is a perfect link."
pair.opposed: "One falls as the other rises, with a correlation of {r:fixed}, where −1 is a perfect link."
pair.only: "{first} and {second} are linked."
common.headline: "The most widely shared answer is {element}."
common.detail: "It is given by {share:percent} of the {subjects} who answered."
weight.dominant: One divide tells most of the story.
weight.partial: No single divide tells the whole story.
weight.links: "The main one accounts for {share:percent} of the links between the answers."
weight.differences: "The main one accounts for {share:percent} of the differences between the {subjects}."

nothing.headline: There is no pattern to interpret.
nothing.variables: The variables are no more closely linked than chance would make them, so a map would show only noise.
nothing.table: The rows differ no more than chance would make them differ, so a map would show only noise.
nothing.classes: The classes differ no more than chance would make them differ, so no rule can be trusted to tell them apart.
nothing.passive: "Every answer is passive, so nothing is left to draw a map from."
nothing.caveat: A weak link may exist that this sample is too small to show.
nothing.skewed.headline: No pattern shows in the values as they stand.
nothing.skewed:
  one: "But {variables} has a few extreme values, which can hide a real link from this method."
  other: "But {variables} have a few extreme values, which can hide a real link from this method."
nothing.skewed.advice: Before concluding that there is none, analyse their logarithms, or cut them into groups.

change.headline: "From {before} to {after}, the largest changes are on {variables}."
change.headline.positions: "The picture shifted between {before} and {after}, though no single item changed detectably."
change.headline.none: "There is no detectable change between {before} and {after}."
change.headline.none.partly: "Where {before} and {after} can be compared, there is no detectable change."
change.headline.incomparable: "{after} cannot be compared with {before}."
change.none: Every difference is small enough to come from drawing a new sample.
change.whole: "As a whole, the {subjects} moved by {size:fixed} (give or take {margin:fixed}) towards {end}."
change.group: "{group:quoted} moved by {size:fixed} (give or take {margin:fixed}) towards {end}."
change.segment.up: "Segment {segment} grew from {before:percent} to {after:percent} (a change known to within {margin} points)."
change.segment.down: "Segment {segment} shrank from {before:percent} to {after:percent} (a change known to within {margin} points)."
change.not_compared:
  one: "{variables} does not have the same answers in {before} and {after}, so these waves are compared neither on it nor on the map."
  other: "{variables} do not have the same answers in {before} and {after}, so these waves are compared neither on them nor on the map."

split.leans: "{value:quoted} leans towards {end}."
split.leans.detail: "On {divide}, it lies further that way than the whole does, by more than chance would give."
split.more: "{element} is more common here."
split.less: "{element} is less common here."
split.higher: "{element} is higher here."
split.lower: "{element} is lower here."
split.mean: "It averages {here} in {value:quoted}, compared with {there} overall."
split.share: "It is {here:percent} in {value:quoted}, compared with {there:percent} overall."
split.same: "{value:quoted} does not differ detectably from the whole."
split.same.detail: Every difference is small enough to come from sampling.
split.verdict: Only differences that are larger than chance would give are stated. They describe links, not causes.
split.verdict.small: This group is small, so real differences may go unseen.

verdict.label: How far to trust this
verdict.solid: The findings are solid.
verdict.care: Read the findings with some care.
verdict.doubt: Check the cautions before acting on this.
verdict.nothing: Draw no conclusion about patterns from this data.
verdict.no_structure: The figures on each variable, in the section on the data, still hold.
verdict.stable:
  one: Another sample of this size would show the same main divide.
  other: Another sample of this size would show the same two divides.
verdict.fair:
  one: Another sample of this size would show a similar main divide, though its details could shift.
  other: Another sample of this size would show similar divides, though their details could shift.
verdict.second_unstable: The main divide should hold in another sample, but the second could come out differently.
verdict.plane_holds: The map as a whole should hold in another sample, but its two directions could swap or blend.
verdict.first_unstable: This sample does not pin the divides down firmly, and another could blend or reorder them.
verdict.small: The sample is small, so every figure is approximate.
verdict.no_cause: This shows what goes together, not what causes what.
verdict.dominant_row: A few unusual rows weigh heavily on the map.
verdict.dominant_variable: One variable makes the main divide almost alone.
verdict.rare_category: A rare answer weighs heavily on the map.
verdict.redundant_variables: Some variables repeat others, and so count twice.
verdict.looks_missing: Some values look like codes for “no answer” and were taken at face value.
verdict.low_expected_counts: Many cells hold very few cases.
verdict.small_group: A wave was too small to be reported.
verdict.ill_conditioned: Some variables nearly repeat others, so the part played by each is uncertain.
verdict.perfect_separation: The classes separate perfectly, which often means that a variable gives the answer away.
verdict.new_category: The answers on offer are not the same in every wave.
verdict.axis_drift: The latest wave no longer follows the pattern on which the map was drawn.
verdict.response_shift: The share of blank answers changed between the last two waves.
verdict.weak_rule: The differences between the classes are real, but too slight to classify anyone by.
verdict.intensity: The main divide may reflect how people use a rating scale more than what they think.
dated.wave: "In {wave}: {text:sentence}"
dated.all: "Over all waves: {text:sentence}"
dated.baseline: "In the earlier waves: {text:sentence}"
ranking.headline: "The answer {answer:quoted} is most often given on {question}."
ranking.item: "{question} ({share:percent})"
ranking.detail: "It is commonest on {most}, and rarest on {least}."
level.answer: "{answer} is most common for {first:quoted}, and least for {last:quoted}."
level.option: "{first:quoted} is ticked most often, and {last:quoted} least."
level.nps: "The Net Promoter Score is highest for {first:quoted}, and lowest for {last:quoted}."
gap.between: "{first:quoted} and {second:quoted} differ most on {question:quoted}."
gap.alone: "{first:quoted} differs from everyone else most on {question:quoted}."
change.up: "{what} rose from {before:percent} to {after:percent}."
change.down: "{what} fell from {before:percent} to {after:percent}."
change.group.up: "Among {group:quoted}, {what} rose from {before:percent} to {after:percent}."
change.group.down: "Among {group:quoted}, {what} fell from {before:percent} to {after:percent}."
change.not_asked:
  one: "{variables} was not asked in both {before} and {after}, so it is not compared."
  other: "{variables} were not asked in both {before} and {after}, so they are not compared."
