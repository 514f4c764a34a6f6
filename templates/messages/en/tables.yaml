table.numbers: The numeric variables
table.answers: How the answers are distributed
table.answers.other: How the other answers are distributed
table.answers.note: "Shares are of those who answered the question. The base counts them."
table.correlations: Correlations between the variables
table.correlations.note: 1 means that two variables rise together perfectly, −1 that one falls as the other rises, and 0 no straight-line link.
table.counts: "The counts"
table.counts.weighted: Counts are weighted, and scaled to the size of the sample.
table.row_profiles: "Row profiles: how each row is spread over the columns"
table.column_profiles: "Column profiles: how each column is spread over the rows"
table.profiles.note: The tint shows how far a cell lies above or below what independence would give.
table.cells: The cells that are most over- and under-represented
table.cells.note: The residual is the gap from independence, in standard errors. Only gaps that are significant after correction are listed.
table.groups: The groups, and how far each lies from the average
table.groups.note: "A test value is the gap from the average, in standard errors. Marked ones are beyond chance, allowing for the number of tests."
table.supplementary: Supplementary numeric variables on the axes
table.supplementary.note: Marked values are significant after correction for the number of tests.
table.differences.note: Marked test values are significant after correction for the number of tests.
table.accuracy: How often the rule is right
table.confusion: True and assigned classes, on the rows that built the rule
table.class_means: The mean of each variable in each class
table.classified: The class assigned to each supplementary row
table.wilks: Tests of the separation that is left from each axis on
table.coefficients: Coefficients of the discriminant axes
table.coefficients.note: A score is the sum of the centred variables times their coefficients. Standardised ones are per within-class standard deviation.
table.covariance.total: Total covariance, S = E + D
table.covariance.between: Covariance between the classes, E
table.covariance.within: Covariance within the classes, D
table.changes: "The changes, question by question"
table.movements: "Average scores of the whole, and of any group that moved"
table.segment_sizes: The size of each segment
table.waves: The waves
table.eigenvalues: Eigenvalues
table.eigenvalues.note: The kept axes are marked.
table.columns: The active columns on the axes
table.passive_columns: Passive and supplementary elements on the axes
table.rows: The rows on the axes
table.supplementary_rows: The supplementary rows on the axes
table.aids.note: "Contributions are percentages. Marked: a contribution above the average, and a cos² above {readable:fixed1}."
table.aids.ranked: Rows are ranked by their largest contribution to one of these axes.
table.aids.axes: "Only the first {count} axes are shown: a build in the “xlsx” format gives them all."
table.eta2: How strongly each nominal variable goes with each axis (η²)
table.principal: Principal axes and factors
table.principal.note: With the metric M, the factors are u = Ma. The components c = Xu are the rows’ coordinates, X being the scaled table.
table.wording: The full wording of shortened labels
table.correlations.filled: "The correlations are computed after the blanks were filled."

column.variable: Variable
column.question: Question
column.answer: Answer
column.element: Item
column.group: Group
column.row: Row
column.column: Column
column.wave: Wave
column.segment: Segment
column.axis: Axis
column.mean: Mean
column.sd: Standard deviation
column.minimum: Lowest
column.maximum: Highest
column.distribution: Distribution
column.share: Share
column.cumulative: Cumulative
column.total: Total
column.all: All
column.overall: Overall
column.row_share: Share of the row
column.residual: Residual
column.n: Sample
column.effective: Effective size
column.coord: Coord.
column.contrib: Contrib.
column.signed_contribution: Contribution
column.cos2: cos²
column.correlation: Correlation
column.v_test: Test value
column.eigenvalue: Eigenvalue
column.interval: 95% interval
column.low: From
column.high: To
column.benzecri: Benzécri
column.greenacre: Greenacre
column.principal_axis: Principal axis a
column.principal_factor: Principal factor u
column.estimate: Measured
column.right: Right
column.true_class: True class
column.assigned: Assigned to
column.probability: Probability
column.coefficient: Coefficient
column.standardised: Standardised
column.from_axis: From axis
column.lambda: Wilks’s lambda
column.rao_f: Rao’s F
column.p_wilks: p, Wilks
column.p_rao: p, Rao
column.p_incremental: p, this axis alone
column.change: Change
column.margin: Margin
column.in_points: "{title}, in points"
column.verdict: Verdict
column.mean_score: Mean score
column.short: In this report
column.full: In full
table.answers.battery: "The {count} questions in figures"
table.low_base: "* The base is under {limit}: read with care."
table.differences: "Each question in each group"
table.differences.signs: "▲ and ▼ mark a group that is above or below the other groups by more than chance would give, allowing for the number of comparisons. A base under {limit} is not tested."
table.group_changes: "The largest changes within groups"
table.trends: "Each question in each wave"
table.trends.note: "A cell is empty where the wave has no such figure, as when the question was not asked."
table.group_trends: "Every answer of every group, in each wave"
table.changes.possible: "“Possible” is beyond its own margin, but so many comparisons would give a few of those by chance."
table.changes.untested: "A base under {limit} is not tested."
table.answers.note.weighted: "Shares are of those who answered the question. The base counts them, without weights."
table.differences.variables: "Each variable in each group"
table.differences.lone: "% in the category shown"
table.categories: "The share of each category"
table.categories.other: "The share of each other category"
column.base: "Base"
column.base.largest: "Base, at most"
column.net: "Net"
column.everyone: "Everyone"
column.principal_both: "Axis a = factor u"
column.category: "Category"
table.eigenvalues.note.classes: "The kept axes are marked. For an eigenvalue λ, an axis’s share is that of λ/(1−λ)."
