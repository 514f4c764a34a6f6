base.one: "Base: {count} {subjects}"
base.range: "Base: {low} to {high} {subjects}"
base.groups: "{base} in each group"
base.waves: "{base} in each wave"
base.groups_and_waves: "{base} in each group and wave"

slides.base: "Base: {base}"
slides.method: How these results were obtained
slides.one_scale: All panels have the same scale.
slides.chief_points: Only the chief points are named.

sheets.topline: Every answer to every question
sheets.crosstabs: Every answer in each group
sheets.base.unweighted: Unweighted base
sheets.base.weighted: Weighted base
sheets.margin: 95% margin (±)
sheets.shares: Shares are of those who answered the question. An empty cell does not apply, or is withheld to protect those who answered.
sheets.changes: "A share changes by points. ▲ and ▼ mark a change that is larger than chance would give, allowing for the number of comparisons."
sheets.letters: "The letters under a figure name the columns of the same grouping that it is above, at the 95% level. A capital still holds after allowing for the number of comparisons; a small letter may be chance. A base under {limit} is not tested."
sheets.clustered: "In a grouping of three or more, the tests take two groups as independent, which is an approximation in this clustered sample."
sheets.no_letters: "A grouping of more than {most} groups has no letters."
sheets.first: Results
sheets.questions: Questions

explore.changed: This question did not have the same answers in every wave, which may itself move the figures.
script.close: Close
script.top: Top
script.copy: Copy
script.copied: Copied
script.save: Save as CSV
script.unfold: "Show the other rows ({count})"
script.fold: Show fewer rows
script.left_out: "Rows not shown: {count}."
script.more_columns: Scroll sideways for more columns →
script.trend: Over the waves
script.versus_previous: "▲ and ▼ mark a change since the wave before that is larger than chance would give, allowing for the number of comparisons."
