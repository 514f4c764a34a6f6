# Themes, scales and segments.

section.themes: "What goes together: the themes"

theme.made: "{items}"
theme.made.more: "{items}, etc."
theme.untold: "Rotated axis {axis}"
theme.measured: "Loadings of the theme’s {count} items. It holds {share:percent} of all the variation"
theme.more: {one: One more item belongs to it., other: "{count} more items belong to it."}
theme.alt: "Bars that show how closely each item follows the theme {name:quoted}: {items:quoted}."
themes.lead: "The {total} items fall into {count} themes: {names:quoted}."
themes.lead.some: "Of the {total} items, {placed} fall into {count} themes: {names:quoted}."
themes.meaning: "Within a theme, a high value on one item tends to go with high values on the others, and with low values on a reversed item."
themes.guide: Each bar is a loading, which tells how closely an item follows its theme, from 0 (not at all) to about 1 (exactly).
themes.guide.reversed: "A reversed item has its bar to the left: the higher it is, the lower the theme."
themes.guide.made: A theme that the analyst has not named goes by its leading items.
themes.unplaced:
  one: "{items:quoted} is in none of these themes."
  other: "{count} items are in none of these themes: {items:quoted}."
themes.method: Themes
themes.method.varimax: "To look for themes, the {count} kept axes were rotated by varimax, with Kaiser’s normalisation."
themes.method.promax: "The {count} kept axes were rotated by promax, which lets themes correlate. The loadings are those of the pattern."
themes.method.rule: "An item belongs to a theme if its loading there is {least:fixed} or more, and clearly above its others. The maps show the axes before rotation."
themes.method.unclean: They do not split the variables cleanly into themes, so the report keeps to the axes.
themes.method.unnamed: The names given under report.themes are therefore not used.
themes.method.lines: To score these themes, and compare the scores between groups and waves, add these lines to the spec. Where it already has a key or a column, add to that entry.
themes.method.units:
  one: "The items of {names:quoted} are not all ratings on one scale, so no score is proposed for it."
  other: "The items of {names:quoted} are not all ratings on one scale, so no scores are proposed for them."
table.loadings: Every item on every theme
table.loadings.note: "Loadings, for the values as they were given. Those of {least:fixed} or more either way are tinted, and an item’s own theme is in bold."
table.theme_links: How the themes go together
table.theme_links.note: Correlations, from −1 to 1. Near 0, one theme says nothing of the other.
column.theme: Theme

item.logged: "Logarithm of {item}"
method.logged: "The axes and the correlations use the logarithm of {variables:quoted}. Means stay in each column’s own unit."
item.reversed: "{item} (reversed)"
scales.heading: Scales
scales.lead:
  one: The scale is the mean of its items, for all who answered half of them or more.
  other: Each scale is the mean of its items, for all who answered half of them or more.
scales.range: "An item counts from 1 for {low:quoted} to {points} for {high:quoted}, or the other way round if it is reversed."
scale.of: "{name} (score)"
scale.good: Good
scale.fair: Acceptable
scale.modest: Modest
scale.weak: Weak
table.scales: The scales, and how well their items hold together
table.scales.note: "Cronbach’s alpha rests on the rows that answered every item. Up to 1, the higher it is, the more the items agree: 0.70 is usually thought enough."
table.scale_items: The items of each scale
column.scale: Scale
column.item: Item
column.items: Items
column.reversed: Reversed
column.scored: Base
column.alpha: Alpha
column.reliability: Reliability
column.with_rest: Correlation with the rest
column.alpha_without: Alpha without it
title.opposed_item: An item runs against its scale
verdict.opposed_item: An item runs against its scale, whose score is blurred by it.
flag.opposed:
  one: "In {scale:quoted}, {items:quoted} runs against the other items."
  other: "In {scale:quoted}, {items:quoted} run against the other items."
flag.opposed.advice:
  one: It cancels part of the score. Change its reverse setting under columns, or take it out of the scale.
  other: They cancel part of the score. Change their reverse setting under columns, or take them out of the scale.

segment.middle: Middle of the road
segment.withheld: Segment not shown
segment.another: "{name} ({rank})"
segment.this: This segment
segment.mean: "{variable} (mean)"
segment.size: "{share:percent} of {subjects}"
segment.size.total: "{share:percent} of the total"
segment.size.up: "{size}, up from {before:percent} in {wave}"
segment.size.down: "{size}, down from {before:percent} in {wave}"
segment.size.steady: "{size}; no clear change from {before:percent} in {wave}"
segment.group: "{group:quoted} ({here:percent}, against {there:percent} overall)"
segment.who: "More common here: {groups}."
segment.who.mean: "{variable:quoted} averages {here}, against {there} overall."
segment.who.alike: No group is much more common here than overall.
segment.low_base: "Its base is small ({n}), so its figures are rough."
segment.level.high.very: "very high"
segment.level.high: "high"
segment.level.high.mildly: "above average"
segment.level.high.on_average: "higher on average"
segment.level.low.very: "very low"
segment.level.low: "low"
segment.level.low.mildly: "below average"
segment.level.low.on_average: "lower on average"
segment.most.measures: "Most measures: {answer}"
segment.most.questions: "Most questions: {answer}"
segment.both: "{first}; {second}"
segment.either: "{first} or {second}"
segment.oftener: "more often {answer}"
segment.oftener.alone: "More often {answer}"
segments.made: "A segment that the analyst has not named goes by what sets most of its members apart."
segments.absent:
  one: "One is not shown: it is empty here, or its figures are withheld to protect a few respondents."
  other: "{count} are not shown: they are empty here, or their figures are withheld to protect a few respondents."
segments.absent.all: Their figures are withheld, because they would give away the answers of a few respondents.
segments.separation: How distinct they are
segments.separation.table: No segment stands far from the others.
segments.apart:
  one: "{names:quoted} stands clear of all the others."
  other: "{names:quoted} each stand clear of all the others."
segments.shading: "{names:quoted} shade into each other."
segments.families: A gap lies between these sets.
segments.cuts: Where segments shade into each other, the border is only a convenient cut.
map.segments.partial: "The segments were made on {count} axes, and this map shows only part of what separates them."
table.segments: The segments side by side
