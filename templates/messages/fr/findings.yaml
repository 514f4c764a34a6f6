# Page 1 uses these: no "eigenvalue", "inertia", "cos²" or "v-test", and no claim of cause.
axis.named.first: "The {subjects} differ most in {name}."
axis.named.later: "The {subjects} also differ in {name}."
axis.opposes: "{divide} sets {positive} against {negative}."
axis.opposes.named: "{divide} sets {positive:quoted} against {negative:quoted}."
axis.level: "{divide} is between high and low {variables}."
axis.rise: {one: "{variables} rises {towards}.", other: "{variables} rise together {towards}."}
axis.fall: {one: "{variables} goes the opposite way.", other: "{variables} go the opposite way."}
axis.gather: {one: "{items} lies {towards}.", other: "{items} go together, {towards}."}
thirds.mean: "{element} averages {here} in the third of the {subjects} furthest {towards}, against {there} in the opposite third."
thirds.share: "{element} reaches {here} in the third of the {subjects} furthest {towards}, against {there} in the opposite third."
thirds.same: "{element} follows: {here} against {there}."
thirds.opposite: "{element} runs the other way: {here} against {there}."
table.ends: "{column} makes up {here:percent} of {row}, against {there:percent} of {other}."
classes.apart: "{divide} sets {first:quoted} apart from {second:quoted}."
classes.named: "{first:quoted} and {second:quoted} differ in {name}."

group.headline: "{variable} goes with {divide}."
group.headline.slight: "{variable} goes slightly with {divide}."
group.both: "On average, {first:quoted} lies {towards} and {second:quoted} {away}."
group.one: "On average, {first:quoted} lies {towards}."
group.numeric: "It tends to be higher {towards} (a correlation of {r:fixed}, where 1 is a perfect link)."
group.mean: "{element} averages {here} in {first:quoted}, against {there} in {second:quoted}."
group.share: "{element} reaches {here} in {first:quoted}, against {there} in {second:quoted}."
group.mean.overall: "{element} averages {here} in {first:quoted}, against {there} overall."
group.share.overall: "{element} reaches {here} in {first:quoted}, against {there} overall."
group.none: {one: "{variables} shows no detectable link with these divides.", other: "{variables} show no detectable link with these divides."}
group.none.detail: "Any differences are no larger than chance would give in a sample of this size."

segments.natural: "The {subjects} fall into {count} distinct segments."
segments.cut: "The {subjects} can be cut into {count} segments, with no sharp borders between all of them."
segments.largest: "The largest holds {share:percent} of them."
part.mean: "There, {element} averages {here}, against {there} overall."
part.share: "There, {element} reaches {here}, against {there} overall."

cell.over: "{column} is more common than usual in {row}."
cell.under: "{column} is less common than usual in {row}."
cell.figures: "It makes up {here:percent} of {row}, against {there:percent} overall."
link.strong: The link between the rows and the columns is strong.
link.moderate: The link between the rows and the columns is moderate.
link.weak: Taken as a whole, the link is real but weak.
link.size: "It measures {v:fixed} on a scale from 0, no link, to 1, where one side tells you the other (Cramér’s V)."

accuracy.headline: "{variable} is told correctly for {share:percent} of the {subjects}."
accuracy.useless: "{variable} is told correctly for only {share:percent} of the {subjects}, which is no better than guessing."
accuracy.guess: "Always guessing the largest class would be right for {share:percent}."
accuracy.leave_one_out: Each one was judged by a rule built without it.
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

change.headline:
  one: "One item changed between {before} and {after}."
  other: "{count} items changed between {before} and {after}."
change.headline.positions: "The picture shifted between {before} and {after}, though no single item changed detectably."
change.headline.none: "There is no detectable change between {before} and {after}."
change.headline.incomparable: "{after} cannot be compared with {before}."
change.none: Every difference is small enough to come from drawing a new sample.
change.share.up: "{element} rose from {before} to {after} (margin on the change: ±{margin} points)."
change.share.down: "{element} fell from {before} to {after} (margin on the change: ±{margin} points)."
change.mean.up: "{element} rose on average from {before} to {after} (margin on the change: ±{margin})."
change.mean.down: "{element} fell on average from {before} to {after} (margin on the change: ±{margin})."
change.whole: "As a whole, the {subjects} moved towards {end}, by {size:fixed} ±{margin:fixed} on the map."
change.group: "{group:quoted} moved towards {end}, by {size:fixed} ±{margin:fixed}."
change.segment.up: "Segment {segment} grew from {before:percent} to {after:percent} (margin on the change: ±{margin} points)."
change.segment.down: "Segment {segment} shrank from {before:percent} to {after:percent} (margin on the change: ±{margin} points)."
change.not_compared:
  one: "{variables} has other answers than before, so neither it nor positions on the map are compared."
  other: "{variables} have other answers than before, so neither they nor positions on the map are compared."

split.leans: "{value:quoted} leans towards {end}."
split.leans.detail: "On {divide}, it lies further that way than the whole does, by more than chance would give."
split.more: "{element} is more common here."
split.higher: "{element} is higher here."
split.lower: "{element} is lower here."
split.mean: "It averages {here}, against {there} overall."
split.share: "It reaches {here}, against {there} overall."
split.same: "{value:quoted} does not differ detectably from the whole."
split.same.detail: Every difference is small enough to come from sampling.
split.verdict: Only differences that are larger than chance would give are stated. They show what goes together, not what causes what.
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
verdict.plane_holds: The map as a whole should hold in another sample, but its two divides are close in strength and could swap or blend.
verdict.first_unstable: The divides are too close in strength for this sample to rank them, and another sample could draw them differently.
verdict.small: The sample is small, so every figure is approximate.
verdict.no_cause: The findings show what goes together, not what causes what.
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
