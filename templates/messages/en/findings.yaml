# Page 1 uses these: no "eigenvalue", "inertia", "cos²" or "v-test", and no claim of cause.
axis.named.first: "The {subjects} differ most in {name}."
axis.named.later: "The {subjects} also differ in {name}."
axis.opposes: "{divide} sets {positive} against {negative}."
axis.level: "{divide} is between high and low {variables}."
axis.rise: {one: "{variables} rises {towards}.", other: "{variables} rise together {towards}."}
axis.fall: {one: "{variables} goes the opposite way.", other: "{variables} go the opposite way."}
axis.gather: {one: "{towards} lies {items}.", other: "{towards}, these go together: {items}."}
axis.rows_opposed: "Within {variable}, {divide} sets {positive} against {negative}."
axis.answers: "{divide} is between answering {first:quoted} and {second:quoted}, above all on {questions}."
axis.variables.first: "The {subjects} differ most on {variables}."
axis.variables.later: "The {subjects} also differ on {variables}."
thirds.mean: "In the third of the {subjects} furthest {towards}, {element} averages {here}, against {there} in the opposite third."
thirds.share: "In the third of the {subjects} furthest {towards}, {here:percent} fall under {element}, against {there:percent} in the opposite third."
thirds.same: "{element} follows: {here:percent} against {there:percent}."
thirds.opposite: "{element} runs the other way: {here:percent} against {there:percent}."
thirds.answer: "In the third of the {subjects} furthest {towards}, {here:percent} answer {element}, against {there:percent} in the opposite third."
table.ends: "In {row}, {here:percent} fall under {column}, against {there:percent} in {other}."
classes.apart: "{divide} sets {first:quoted} apart from {second:quoted}."
classes.named: "{first:quoted} and {second:quoted} differ in {name}."

group.headline: "{variable} goes with {divide}."
group.headline.slight: "{variable} goes slightly with {divide}."
group.both: "On average, {first:quoted} lies {towards}, and {second:quoted} on the other side."
group.one: "On average, {first:quoted} lies {towards}."
group.numeric: "It tends to be higher {towards} (a correlation of {r:fixed}, where 1 is a perfect link)."
group.mean: "{element} averages {here} in the {first:quoted} group, against {there} in {second:quoted}."
group.share: "In the {first:quoted} group, {here:percent} fall under {element}, against {there:percent} in {second:quoted}."
group.mean.overall: "{element} averages {here} in the {first:quoted} group, against {there} overall."
group.share.overall: "In the {first:quoted} group, {here:percent} fall under {element}, against {there:percent} overall."
group.none: {one: "{variables} has no detectable link with position on the map.", other: "{variables} have no detectable link with position on the map."}
group.none.detail: "Any differences are no larger than chance would give in a sample of this size."
group.answer: "In the {first:quoted} group, {here:percent} answer {element}, against {there:percent} in {second:quoted}."
group.answer.overall: "In the {first:quoted} group, {here:percent} answer {element}, against {there:percent} overall."

segments.natural: "The {subjects} fall into {count} distinct segments."
segments.cut: "The {subjects} can be cut into {count} segments, though the borders are not all sharp."
segments.largest: "The largest holds {share:percent} of them."
segments.mean: "In segment {segment} ({share:percent} of them), {element} averages {here}, against {there} overall."
segments.answer: "In segment {segment} ({share:percent} of them), {here:percent} answer {element}, against {there:percent} overall."
segments.share: "In segment {segment} ({share:percent} of them), {here:percent} fall under {element}, against {there:percent} overall."

cell.over: "{column} is more common than usual in {row}."
cell.under: "{column} is less common than usual in {row}."
cell.figures: "It accounts for {here:percent} of {row}, against {there:percent} overall."
link.strong: "There is a strong link between {rows} and {columns}."
link.moderate: "There is a moderate link between {rows} and {columns}."
link.weak: "There is a real but weak link between {rows} and {columns}."
link.size: "It measures {v:fixed} on a scale from 0, no link, to 1, where knowing one tells you the other."

accuracy.headline: "The variables predict {variable} correctly for {share:percent} of the {subjects}."
accuracy.useless: "The variables predict {variable} correctly for only {share:percent} of the {subjects}, which is no better than guessing."
accuracy.guess: "Always guessing the largest class would be right for {share:percent} of them."
accuracy.leave_one_out: To keep the test fair, each one was predicted from the others only.
accuracy.holdout: The rule was judged on a part of the data that was kept out of its making.
accuracy.training: The rule was judged on the data that made it, so expect a little less on new data.
accuracy.confused: "The commonest mistake is to take {first:quoted} for {second:quoted}."
accuracy.confused.detail: "It happens to {share:percent} of {first:quoted}."

dominant.headline: {one: "{rows} stands far from all the others.", other: "{rows} stand far from all the others."}
dominant.kept:
  one: It is kept in the analysis, and pulls the map and the averages towards itself.
  other: They are kept in the analysis, and pull the map and the averages towards themselves.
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
nothing.caveat: A weak link may exist that this sample is too small to show.

change.headline: "Between {before} and {after}, there is a real change on {variables}."
change.headline.positions: "The picture shifted between {before} and {after}, though no single item changed detectably."
change.headline.none: "There is no detectable change between {before} and {after}."
change.headline.incomparable: "{after} cannot be compared with {before}."
change.none: Every difference is small enough to come from drawing a new sample.
change.share.up: "The share of {element} rose from {before:percent} to {after:percent} (give or take {margin} points)."
change.share.down: "The share of {element} fell from {before:percent} to {after:percent} (give or take {margin} points)."
change.mean.up: "The average of {element} rose from {before} to {after} (give or take {margin})."
change.mean.down: "The average of {element} fell from {before} to {after} (give or take {margin})."
change.whole: "As a whole, the {subjects} moved towards {end}, by {size:fixed} ±{margin:fixed} on the map."
change.group: "{group:quoted} moved towards {end}, by {size:fixed} ±{margin:fixed}."
change.segment.up: "Segment {segment} grew from {before:percent} to {after:percent} (give or take {margin} points)."
change.segment.down: "Segment {segment} shrank from {before:percent} to {after:percent} (give or take {margin} points)."
change.not_compared:
  one: "{variables} has other answers than before, so neither it nor positions on the map are compared."
  other: "{variables} have other answers than before, so neither they nor positions on the map are compared."
change.headline.many: "Between {before} and {after}, there is a real change on {count} items."
change.answer.up: "The share who answer {element} rose from {before:percent} to {after:percent} (give or take {margin} points)."
change.answer.down: "The share who answer {element} fell from {before:percent} to {after:percent} (give or take {margin} points)."

split.leans: "{value:quoted} leans towards {end}."
split.leans.detail: "On {divide}, it lies further that way than the whole does, by more than chance would give."
split.more: "{element} is more common here."
split.higher: "{element} is higher here."
split.lower: "{element} is lower here."
split.mean: "It averages {here} in {value:quoted}, against {there} overall."
split.share: "It accounts for {here:percent} of {value:quoted}, against {there:percent} overall."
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
verdict.no_cause: The findings describe links, not causes.
verdict.dominant_row: A few unusual rows weigh heavily on the map.
verdict.dominant_variable: One variable makes the main divide almost alone.
verdict.rare_category: A rare answer weighs heavily on the map.
verdict.redundant_variables: Some variables repeat others, and so count twice.
verdict.missing_values: Many values are missing.
verdict.looks_missing: Some values look like codes for “no answer” and were taken at face value.
verdict.low_expected_counts: Many cells hold very few cases.
verdict.small_group: A wave was too small to be reported.
verdict.ill_conditioned: Some variables nearly repeat others, so the part played by each is uncertain.
verdict.perfect_separation: The classes separate perfectly, which often means that a variable gives the answer away.
verdict.new_category: The answers on offer are not the same in every wave.
verdict.axis_drift: The latest wave no longer follows the pattern on which the map was drawn.
verdict.response_shift: The share of blank answers changed between the last two waves.
verdict.weak_rule: The differences between the classes are real, but too slight to classify anyone by.
dated.wave: "(Figures for {wave}.)"
dated.all: (Figures for all the waves together.)
