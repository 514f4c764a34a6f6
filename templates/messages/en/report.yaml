cover.source: "Source: {source}"
cover.note: Analyst’s note.
cover.method.pca: Principal component analysis
cover.method.ca: Correspondence analysis
cover.method.mca: Multiple correspondence analysis
cover.method.famd: Factor analysis of mixed data
cover.method.lda: Discriminant analysis

section.findings: Findings
section.changes: What changed
section.group_changes: "What changed within groups"
section.trends: Trends over all waves
section.data: The data
section.scree: How many axes
section.classes: Telling the classes apart
section.groups: "The groups on the axes"
section.segments: Segments
section.cautions: Cautions
section.appendix: "Appendix: tables"
section.method: "Appendix: method and terms"

data.read: {one: "One row was read from {files}.", other: "{count} rows were read from {files}."}
data.given: {one: "One row was given.", other: "{count} rows were given."}
data.left_out.where: {one: "One does not meet the spec’s condition and was left out.", other: "{count} do not meet the spec’s condition and were left out."}
data.left_out.blanks: {one: "One has a blank and was left out.", other: "{count} have a blank and were left out."}
data.left_out.no_wave: {one: "One belongs to no wave and was left out.", other: "{count} belong to no wave and were left out."}
data.left_out.zero_weight: {one: "One has no weight and was left out.", other: "{count} have no weight and were left out."}
data.active.all: All of them shape the axes.
data.active: {one: "One shapes the axes.", other: "{count} shape the axes."}
data.active.wave: {one: "The one row of {wave} shapes the axes.", other: "The {count} rows of {wave} shape the axes."}
data.baseline: "The rows used are placed on the axes of an earlier build, which were drawn from a sample of {n}."
data.projected: {one: "One more row is placed on those axes.", other: "The {count} other rows are placed on those axes."}
data.supplementary:
  one: "One is supplementary: it is placed on the axes without shaping them."
  other: "{count} are supplementary: they are placed on the axes without shaping them."
data.counted: "Each row counts as many times as its frequency, so the axes rest on a sample of {n}."
data.weighted: "All figures are weighted. The weights run from {low:fixed} to {high:fixed} times their mean, and their design effect is {effect:fixed}: the whole sample of {n}, with or without answers, is as precise as an unweighted one of {effective}."
data.reading: Reading the file.
cuts.limits: {one: "{variables} was cut at the limits that the spec gives.", other: "{variables} were cut at the limits that the spec gives."}
cuts.groups: {one: "{variables} was cut into groups as equal as ties allow.", other: "{variables} were cut into groups as equal as ties allow."}
cuts.valleys: {one: "{variables} was cut in the troughs of its histogram.", other: "{variables} were cut in the troughs of their histograms."}
cuts.quartiles:
  one: "{variables} has too many values to be taken as answers, and was cut into quartiles."
  other: "{variables} have too many values to be taken as answers, and were cut into quartiles."
cuts.no_valley:
  one: "{variables} has no clear trough in its histogram, and was cut into quartiles."
  other: "{variables} have no clear trough in their histograms, and were cut into quartiles."
figure.cuts: "% of {subjects} at each value; dashes mark the cuts"
figure.cuts.alt: A histogram of each numeric variable, with a vertical line at each cut.
chi2.heading: Are rows and columns linked?
chi2.linked: "Yes. The χ² test rejects independence (χ² = {statistic:fixed1}, degrees of freedom: {df}, p-value: {p:p})."
chi2.independent: "Not detectably. The χ² test does not reject independence (χ² = {statistic:fixed1}, degrees of freedom: {df}, p-value: {p:p}), so nothing is interpreted."

rule.fixed: The spec fixes the number of axes.
rule.fixed.fewer: {one: "The spec asks for {setting} axes, but the data has only one.", other: "The spec asks for {setting} axes, but the data has only {count}."}
rule.elbow: The elbow rule keeps the axes that come before the bars level off.
rule.inertia: "The inertia rule keeps the fewest axes that together reach {setting:percent} of the total."
rule.conditioning: "The conditioning rule keeps the axes whose eigenvalue is at least the first one divided by {setting:number}."
rule.kaiser: Kaiser’s rule keeps the axes that are stronger than the average.
rule.parallel: Parallel analysis keeps the axes that are stronger than those of the same data shuffled at random.
rule.bartlett: Bartlett’s test keeps axes until the remaining ones cannot be told from noise.
rule.wilks: Wilks’s test keeps axes until the remaining ones no longer separate the classes.
rule.rao: Rao’s test keeps axes until the remaining ones no longer separate the classes.
rule.incremental: The incremental test keeps axes for as long as each adds to the separation of the classes.
rule.holdout: "With {setting:percent} of the rows held out, the rule keeps the fewest axes that classify them about as well as any number does."
rule.name.elbow: the elbow rule
rule.name.inertia: the inertia rule at 85%
rule.name.conditioning: the conditioning rule
rule.name.kaiser: Kaiser’s rule
rule.name.bartlett: Bartlett’s test
rule.name.wilks: Wilks’s test
rule.name.rao: Rao’s test
rule.name.incremental: the incremental test
scree.kept:
  one: "Here, one axis is kept out of {total}."
  other: "Here, {count} axes are kept out of {total}."
scree.described: "The first {count} are described; the results file has the figures of all."
scree.noise: As the data shows no structure, none of them is interpreted.
scree.conditioning: "This rule drops directions for their small variance alone. A discarded direction may still be a predictive one: do not use the kept axes in place of the variables to predict something else without checking."
scree.title:
  one: "The kept axis carries {share:percent} of {whole}"
  other: "The {count} kept axes carry {share:percent} of {whole}"
scree.alt: "A bar for each axis, falling from {first:percent} for the first and {second:percent} for the second."
scree.cut: "{count} kept"
scree.note: "A line shows the 95% interval of the axis’s eigenvalue, on the bars’ scale."
scree.more: {one: "One weaker axis is not drawn.", other: "{count} weaker axes are not drawn."}
scree.adjusted: "Raw shares understate a multiple correspondence analysis, because each question is trivially linked with itself. This report quotes Greenacre’s adjusted shares. The elbow and inertia rules work on Benzécri’s, which are the same figures rescaled to add up to 100%. The appendix has all three."
scree.other: "{count} by {rule}"
scree.others: "Other rules would keep {rules}."
scree.whole.pca: "the total variation"
scree.whole.famd: "the total variation"
scree.whole.ca: "the link between rows and columns"
scree.whole.mca: "the links between the questions"
scree.whole.lda: "the separation between the classes"
scree.measured: "The share of each axis (scree plot)"

axis.groups:
  one: "The group {items:quoted} leans this way."
  other: "The groups {items:quoted} lean this way."
axis.numbers:
  one: "{items:quoted} tends to be higher here."
  other: "{items:quoted} tend to be higher here."
axis.rows:
  one: "A typical case: {rows:quoted}."
  other: "Typical cases: {rows:quoted}."
axis.named: "Axis {axis}: {name}"
axis.end.first: "At one end: {items}."
axis.end.second: "At the other: {items}."
axis.end.named: "At the {name:quoted} end: {items}."
axis.parts: "{first}; {second}"
axis.low: "the reverse"
axis.with: "{rows}, with {columns}"
stability.stable: "The axis is stable: another sample would be unlikely to turn it towards a neighbouring axis by more than {angle}°."
stability.fair: "The axis is fairly stable: another sample could turn it towards a neighbouring axis by up to {angle}°."
stability.unstable:
  one: "The axis is unstable: this sample cannot tell it firmly apart from axis {others}, and another could swap or blend the two."
  other: "The axis is unstable: this sample cannot tell it firmly apart from axes {others}, and another could swap or blend them."
stability.size: "Its share is {share:percent} and its eigenvalue {value:number}, with a 95% interval from {low:number} to {high:number}."
stability.unstable.weak: "The axis is unstable: it is too weak for this sample to pin down, and another could draw it differently."

plane.not_kept: "Axis {axis} was not kept. It only spreads the points out, and should not be interpreted."
plane.none_kept: "Axes {axes} were not kept, and this map should not be interpreted."
map.axis: "Axis {axis} ({share:percent})"
map.axis.named: "Axis {axis}: {name} ({share:percent})"
map.where: {one: "axis {axes}", other: "axes {axes}"}
map.alt.axis: "{axis} runs from {negative} to {positive}."
map.band.0: "Shown well (cos² over {well:fixed1})"
map.band.1: "Fairly ({fairly:fixed1} to {well:fixed1})"
map.band.2: "Poorly (under {fairly:fixed1})"
map.circle: "Correlation of each variable with {where}"
map.arrows: "The variables on {where}, in their own units"
map.rows: "The {subjects} on {where}"
map.biplot: "The {subjects} and the variables on {where}"
map.answers: "The answers on {where}"
map.joint: "Rows and columns on {where}"
map.joint.note: Ellipses are 95% confidence regions for the rows.
map.classes: "The classes on {where}"
map.classes.note: A large mark is the average of a class, and its oval holds about 95% of it.
map.regions: "The classes on {where}; rates are for the rows that built the rule"
map.regions.note: A point is assigned to the class of the tint behind it.
map.regions.note.partial: The tints show the rule on these two axes alone. The full rule also uses the other kept axes.
map.groups: "The average of each group on {where}"
map.groups.note: Ellipses are 95% confidence regions. Groups whose ellipses are apart differ by more than chance.
map.segments: "The segments on {where}"
map.segments.note: Each ellipse covers about 95% of its segment.
map.waves: "Everyone’s average on {where}"
map.waves.note: "Ellipses are 95% confidence regions for the last two waves. The scale is zoomed in on the averages."
map.hidden_arrows: {one: "One variable that matters less here is not drawn.", other: "{count} variables that matter less here are not drawn."}
map.hidden_marks: {one: "One point that matters less here is not drawn.", other: "{count} points that matter less here are not drawn."}
map.hidden_groups: {one: "One group that stands out less is not drawn.", other: "{count} groups that stand out less are not drawn."}
map.off_frame: {one: "One supplementary row lies far outside the frame.", other: "{count} supplementary rows lie far outside the frame."}
map.off_frame.named: {one: "{rows} lies far outside the frame.", other: "{rows} lie far outside the frame."}
map.moves: "The average of each group on {where}"
map.moves.note: "Each arrow starts in {before}. Only groups that moved by more than chance are drawn."
map.axis.not_kept: "Axis {axis} ({share:percent}), not kept"
map.period: "{what} · {before} to {after}"
map.zoomed: "The scale is zoomed in on the averages."
map.moves.note.none: "Each arrow starts in {before}. These are the clearest moves, and chance could give them all."
map.whole: "Everyone, {wave}"
map.segments.tints: "Each tint marks the part of the map that belongs to one segment."
legend.active_variables: Variables
legend.supplementary_variables: Supplementary variables
legend.answers: Answers
legend.categories: Categories
legend.passive: Passive answers
legend.groups: Group averages
legend.columns: Columns
legend.supplementary_columns: Supplementary columns
legend.rows: "The {subjects}"
legend.supplementary_rows: Supplementary rows
legend.other_variables: "Those that matter less here"
legend.curve: "Density"
hover.axis: "Axis {axis}: {value:fixed}"
hover.shown: "Shown on this map: {share:percent}"
hover.size: "Sample: {n}"

guide.heading: How to read it.
guide.circle: "Long arrows that point the same way are variables that rise together. Opposite ones fall as the others rise."
guide.arrows: Arrows that point the same way are variables that rise together. A variable with a larger spread has a longer arrow.
guide.rows: "Each point is one of the {subjects}. Those that lie close together are alike, and the centre is {average}."
guide.density: "The darker the shade, the more {subjects} lie there. The centre is {average}."
guide.answers: "Answers that lie close together tend to come from the same people, and those far from the centre from people unlike the average."
guide.classes: "One unit is the usual spread within a class, so centres several units apart are easy to tell apart."
guide.point.circle: "Example: {element} has a correlation of {value:fixed} with axis {axis}, and this map shows {share:percent} of its variation."
guide.point.arrows: "Example: {element} lies at {value:number} on axis {axis}, and this map shows {share:percent} of its variation."
guide.point.mark: "Example: {element} lies at {value:fixed} on axis {axis}, and this map shows {share:percent} of what sets it apart."
guide.paths: Lines join categories in their order.
guide.biplot: "The centre is {average}. Each arrow points to the {subjects} that are high on its variable."
guide.joint: "Rows that lie close together have similar profiles, and so do columns. A row and a column on the same side of the centre tend to go together; their distance means nothing."
guide.line: "Read from left to right: height only keeps the points apart."
guide.curve: "The higher the curve, the more {subjects} have that score. The line marks {average}."
guide.average: "the average"
guide.average.of: "the average of {wave}"

classes.rule.linear:
  one: Each row is assigned to its likeliest class on the one kept axis, taking all classes to have the same spread (the linear rule).
  other: "Each row is assigned to its likeliest class on the {count} kept axes, taking all classes to have the same spread (the linear rule)."
classes.rule.quadratic:
  one: Each row is assigned to its likeliest class on the one kept axis, each class having its own spread (the quadratic rule).
  other: "Each row is assigned to its likeliest class on the {count} kept axes, each class having its own spread (the quadratic rule)."
classes.rule.nearest:
  one: Each row is assigned to the class with the nearest centre on the one kept axis.
  other: "Each row is assigned to the class with the nearest centre on the {count} kept axes."
classes.priors.proportional: A larger class is taken to be likelier from the start.
classes.priors.equal: All classes are taken to be equally likely from the start.
classes.accuracy.training: On the rows that built the rule
classes.accuracy.leave_one_out: Leaving each row out in turn, on all axes
classes.accuracy.holdout: On the held-out rows
classes.accuracy.largest_class: Always guessing the largest class

segments.chosen: "The {subjects} were cut into {count} segments, the number that the data suggests."
segments.asked: "The {subjects} were cut into {count} segments."
segments.separation.natural: "They are natural groups: few rows lie between them."
segments.separation.partly: Some stand apart, while others shade into each other and are only convenient cuts.
segments.separation.continuum: "No clear gap separates them: they are convenient cuts of one continuum, not natural groups."
segments.explained:
  one: "The segments account for {share:percent} of the variation on the kept axis"
  other: "The segments account for {share:percent} of the variation on the {count} kept axes"
segments.method: Ward’s clustering draws the tree, and k-means then moves each row to its nearest segment.
segments.on_centres: "As the rows are many, the tree starts from {count} k-means centres."
segment.title: "{name}: {share:percent} of the {subjects} (sample: {n})"
segment.average: Nothing sets this segment clearly apart from the whole.
segment.members:
  one: "It holds {rows}."
  other: "Its members, the most typical first: {rows}."
figure.tree: "The tree, and its cut into {count} segments"
figure.tree.alt: A tree whose branches join at the height of what merging them would lose. A line marks the cut.
figure.bases:
  one: "Shares are of those who answered: {low} for each question."
  other: "Shares are of those who answered: {low} to {high}, depending on the question."
figure.low_base: "The base is under {limit} for {groups:quoted}: read with care."
tree.y: Variation lost by merging

changes.method: A difference is called a change only if it is larger than sampling would give, allowing for the number of comparisons.
changes.real: Changed
changes.noise: Not detectable
comparable.label: Are the waves comparable?
comparable.yes: Nothing in the data says otherwise.
comparable.no: Not entirely.
comparable.same_answers: The variables and their answers are the same.
comparable.same_axes: "Analysed on its own, {wave} gives the same axes."
comparable.unsure: "The sample is too small to confirm that {wave} gives the same axes."
comparable.see: The cautions say what to do.
trend.answers: "% giving each answer"
trend.axes: "Everyone’s average score on the axis"
trend.segments: "% in each segment"
trend.axis: "Axis {axis}, towards {end}"
trend.note:
  one: "The band is the 95% margin."
  other: "All panels have the same scale, and bands are 95% margins."
trend.other_answers: "The answers are not the same in every wave, which may itself move the averages."
trend.means: "Change in the averages that moved most, in standard deviations"

split.index: "Reports by {variable:quoted}"
split.index.section: Reports
split.index.whole: The whole sample
split.index.skipped: "To keep any group of fewer than {size} people from being singled out, these have no report: {values}."

method.pca: Principal component analysis finds the few directions along which the rows differ most.
method.ca: Correspondence analysis compares the profiles of a table’s rows, and those of its columns, by the χ² distance.
method.mca: Multiple correspondence analysis finds the few directions along which patterns of answers differ most.
method.famd: Factor analysis of mixed data finds the few directions along which the rows differ most, giving numeric and nominal variables the same say.
method.lda: Discriminant analysis finds the directions that best separate the classes, compared with the spread within them.
method.option.normed: Each variable was centred and divided by its standard deviation, so that units do not matter.
method.option.centred: Each variable was centred but keeps its unit, so those with a larger spread count for more.
method.option.none: The variables were neither centred nor scaled, so the first axis mostly reflects their means.
method.option.indicator: It analyses the indicator table.
method.option.burt: It analyses the Burt table.
method.option.metric: The spec’s metric then weights the variables.
method.test.sphericity: "Bartlett’s sphericity test gives χ² = {statistic:fixed1} (degrees of freedom: {df}, p-value: {p:p})."
method.test.schott: "Bartlett’s sphericity test cannot be used on this table; Schott’s test of independence gives a p-value of {p:p}."
method.test.chi2: "The test of independence gives χ² = {statistic:fixed1} (degrees of freedom: {df}, p-value: {p:p})."
method.test.wilks: "Wilks’s lambda is {lambda:number}, with Rao’s F = {rao_f:number} (p-value: {p:p})."
method.assumptions: "Tests are at 5% and margins at 95%. They allow for any weights. As the spec declares no strata, clusters or panel, they assume that all rows were drawn independently."
method.glossary: Terms
method.provenance: What this report was built from
method.software: Software
term.axis: Axis
term.axis.is: "A score that sums up several variables. Each axis adds what the earlier ones miss, so “higher than expected” means higher than they suggest. Which end is positive has no meaning."
term.eigenvalue: Eigenvalue, inertia
term.eigenvalue.is: Inertia is the total variation to be explained. An axis’s eigenvalue measures how much of it the axis carries.
term.contribution: Contribution
term.contribution.is: The share of an axis that comes from one variable, answer or row. Contributions add up to 100%.
term.cos2: cos²
term.cos2.is: The share of what sets a point apart that an axis shows, from 0 to 1. On a map, the two axes’ values add up.
term.supplementary: Supplementary
term.supplementary.is: Placed on the axes afterwards, without shaping them. What does shape them is called active.
term.passive: Passive answer
term.passive.is: An answer to an active question that is placed on the axes without shaping them, such as a blank or a rare answer.
term.v_test: Test value (v-test)
term.v_test.is: How many standard errors a group lies from the average. Beyond about 2 either way chance is an unlikely cause, and the bar is higher when many groups are tested.
term.eta2: η²
term.eta2.is: The share of an axis’s variation that lies between the categories of a variable, from 0 to 1.
term.effective: Effective sample size
term.effective.is: The size of the unweighted sample that would be as precise as this weighted one (Kish).
term.margin: Margin, interval, ellipse
term.margin.is: The range that would hold the true figure in 95% of samples like this one.
section.answers: "The answers"
section.differences: "Who differs"
differs.lead: "Results differ by {groupings}, beyond what chance would give."
differs.none: "No group that is large enough to test differs from the others by more than chance would give."
differs.untested: "Every group has a base under {limit}, so the table gives their figures without testing them."
changes.some:
  one: "From {before} to {after}, the overall figures changed on one of the {asked} questions."
  other: "From {before} to {after}, the overall figures changed on {count} of the {asked} questions."
changes.none: "From {before} to {after}, no overall figure changed detectably."
changes.possible: "Possible"
changes.untested: "Too few to test"
changes.groups.some:
  one: "One group changed on one question."
  other: "{count} changes are beyond chance, counting at most one for each group and question."
changes.groups.none: "No group changed detectably on any question."
data.design: "Weights and design."
data.design.wave: "These figures are for {wave}."
data.raked: "The sample was raked to the population’s figures for {variables}."
data.design.both: "Margins and tests allow for its {clusters} clusters in {strata} strata."
data.design.clusters: "Margins and tests allow for its {clusters} clusters."
data.design.strata: "Margins and tests allow for its {strata} strata."
data.panel: "It is a panel: changes between waves that were read together allow for the same units answering again."
method.design: "Tests are at 5% and margins at 95%. They allow for any weights, and for the design that the spec declares."
method.oblique: "The scores on two discriminant axes are uncorrelated, which is why they are drawn at right angles. In the original variables the axes are not perpendicular, so distances on the maps are not distances in the data’s own units."
section.structure: "What goes together: the axes"
section.axes:
  one: "What builds the axis"
  other: "What builds each axis"
section.variables: "The variables"
section.table: "The table"
section.planes: "The maps"
section.planes.more: "More maps"
structure.lead:
  one: "The analysis keeps one pattern, called an axis. It is a score that runs between two opposite profiles."
  other: "The analysis keeps {count} patterns, called axes. Each is a score that runs between two opposite profiles, and the first is the strongest."
fieldwork.answered: "{n} {subjects} answered"
fieldwork.rows: "{n} {subjects}"
fieldwork.counted: "{n} counted in all"
fieldwork.weighted: "weighted"
fieldwork.compared: "compared with {before}"
fieldwork.compared.long: "compared with {before} and back to {first}"
more.answers: "All the figures"
more.differences: "Who differs"
more.changes: "What changed"
more.group_changes: "Changes by group"
more.trends: "All the trends"
more.structure: "What goes together"
more.themes: "The themes"
more.classes: "Telling the classes apart"
more.segments: "The segments"
more.data: "The whole table"
more.cautions: "Cautions"
rule.past_horseshoe: "The elbow rule keeps the axes that come before the bars level off. The last of those is only a horseshoe, so the next one is kept too."
axes.lead: "A contribution is the share of an axis that comes from one item, and its sign says at which end. The cos² says how much of the item the axis shows."
axes.lead.correlation: "Each bar is the correlation of a variable with the scores on the axis."
axes.lead.table: "The rows’ contributions add up to 100%, and so do the columns’."
map.stretched: "Groups are drawn on the answers’ scale, further out than their averages."
guide.blurred: "The points are placed only roughly, so that no one row’s data can be read from them."
chart.rounding: "Changes are worked out before rounding."
method.hidden: "Left out of the spec below, for length or because it may be somebody’s own words."
legend.groups.stretched: "Groups"
