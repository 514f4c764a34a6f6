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

scorecard.title: "{unit}: {title}"
scorecard.fieldwork: "{n} {subjects}, of {all} in all"
scorecard.section.results: Results on every question
scorecard.section.trends: Over the waves
scorecard.more: All the results
scorecard.nothing: No figure can be shown for this unit
scorecard.above: "{what} is higher here than elsewhere."
scorecard.below: "{what} is lower here than elsewhere."
scorecard.above.topic: "{topic} is higher here than elsewhere for {question:quoted}."
scorecard.below.topic: "{topic} is lower here than elsewhere for {question:quoted}."
scorecard.only.above: No headline figure is clearly lower than elsewhere.
scorecard.only.below: No headline figure is clearly higher than elsewhere.
scorecard.same.detail: "That is the widest gap on a headline figure, and it could be chance."
scorecard.same.possible: "That is the widest gap on a headline figure. It is beyond its margin of error, but so many comparisons would give a few such gaps by chance."
scorecard.untested.detail: "That is the widest gap, and it could be chance: none is tested where either side has fewer than {limit} answers."
scorecard.up: "{what} is up since {since}."
scorecard.down: "{what} is down since {since}."
scorecard.up.topic: "{topic} is up for {question:quoted} since {since}."
scorecard.down.topic: "{topic} is down for {question:quoted} since {since}."
scorecard.steady.detail: "That is the largest move of a headline figure, and it could be chance."
scorecard.steady.possible: "That is the largest move of a headline figure. It is beyond its margin of error, but so many comparisons would give a few such moves by chance."
scorecard.share: "{here:percent} {does}, against {there:percent} overall."
scorecard.value: "{what} is {here}, against {there} overall."
scorecard.subject.untested: "Too few answered to tell whether that differs from elsewhere."
scorecard.subject.possible: "The gap may be real, but among so many comparisons it could be chance."
scorecard.subject.chance: "That is not clearly different from elsewhere."
scorecard.also.above: "The figure is also higher than elsewhere for {questions}."
scorecard.also.below: "The figure is also lower than elsewhere for {questions}."
scorecard.same: "{unit:quoted} shows no clear difference from the others."
scorecard.untested: "Too few answered to tell whether {unit:quoted} differs from the others."
scorecard.change.share: "{here:percent} {does}, against {before:percent} in {since}."
scorecard.change.value: "{what} is {here}, against {before} in {since}."
scorecard.also.up: "The figure rose for {questions}."
scorecard.also.down: "The figure fell for {questions}."
scorecard.steady: "No clear change since {since}."
scorecard.steady.untested: "Too few answered to tell what has changed since {since}."
scorecard.levels: "The highest figure here is for {first:quoted}, and the lowest for {last:quoted}."
scorecard.levels.among: "Of {count} similar questions, {first:quoted} is highest here, and {last:quoted} lowest."
scorecard.levels.tied: "On {count} similar questions, the figures here run from {high:percent} down to {low:percent}."
scorecard.measured.ends: "{what} (top and bottom {count} of {all})"
scorecard.verdict.base: "This rests on {n} {subjects}."
scorecard.verdict.margin: {one: "Its shares are known to within about 1 point.", other: "Its shares are known to within about {count} points."}
scorecard.verdict.small: With so few, real differences may go unseen.
scorecard.verdict.everyone: "The overall figures include {unit:quoted}."
scorecard.results: "{unit}, compared with the overall results"
scorecard.gap: Gap
column.since: Change
scorecard.before: "Here in {wave}"
scorecard.note: "A share’s gap and change are in points, before rounding. ▲ and ▼ mark those that are larger than chance would give, allowing for the number of comparisons. A base under {limit} is not tested."
scorecard.note.none: "A share’s gap and change are in points, before rounding. No difference here is shown to be larger than chance would give, allowing for the number of comparisons. A base under {limit} is not tested."
scorecard.abridged: "Where answers have no order, the table gives the one most often chosen here, those that differ or have moved, and those among the findings. The “xlsx” format has a longer table."
scorecard.trend: "{question:quoted}, here and overall"
scorecard.trends: "{unit} in each wave"
