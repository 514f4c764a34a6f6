table.numbers: Les variables numériques
table.answers: "La répartition des réponses"
table.answers.other: "La répartition des autres réponses"
table.answers.note: "Les parts portent sur ceux qui ont répondu à la question. La base en donne le nombre."
table.correlations: Corrélations entre les variables
table.correlations.note: 1 signifie que deux variables augmentent parfaitement ensemble, −1 que l’une baisse quand l’autre monte, 0 l’absence de lien linéaire.
table.counts: "Les effectifs"
table.counts.weighted: Les effectifs sont pondérés, et ramenés à la taille de l’échantillon.
table.row_profiles: "Profils-lignes : la répartition de chaque ligne entre les colonnes"
table.column_profiles: "Profils-colonnes : la répartition de chaque colonne entre les lignes"
table.profiles.note: La teinte indique de combien une case est au-dessus ou au-dessous de ce que donnerait l’indépendance.
table.cells: Les cases les plus sur- et sous-représentées
table.cells.note: Le résidu est l’écart à l’indépendance, en erreurs-types. Seuls figurent les écarts significatifs après correction.
table.groups: Les groupes, et leur écart à la moyenne
table.groups.note: "La valeur-test est l’écart à la moyenne, en erreurs-types. Les valeurs en évidence sont significatives, compte tenu du nombre de tests."
table.supplementary: Les variables numériques supplémentaires sur les axes
table.supplementary.note: Les valeurs en évidence sont significatives après correction pour le nombre de tests.
table.differences.note: Les valeurs-tests en évidence sont significatives après correction pour le nombre de tests.
table.accuracy: Le taux de classements corrects
table.confusion: Classes réelles et attribuées, sur l’échantillon d’apprentissage
table.class_means: La moyenne de chaque variable dans chaque classe
table.classified: La classe attribuée à chaque individu supplémentaire
table.wilks: Tests de la séparation restante à partir de chaque axe
table.coefficients: Coefficients des axes discriminants
table.coefficients.note: Une coordonnée est la somme des variables centrées multipliées par leurs coefficients. Les coefficients réduits sont exprimés par écart-type intraclasse.
table.covariance.total: Covariance totale, S = E + D
table.covariance.between: Covariance interclasse, E
table.covariance.within: Covariance intraclasse, D
table.changes: "Les évolutions, question par question"
table.movements: "Scores moyens de l’ensemble, et de tout groupe qui a bougé"
table.segment_sizes: La taille de chaque segment
table.waves: Les vagues
table.eigenvalues: Valeurs propres
table.eigenvalues.note: Les axes retenus sont mis en évidence.
table.columns: Les colonnes actives sur les axes
table.passive_columns: Les éléments passifs et supplémentaires sur les axes
table.rows: Les lignes sur les axes
table.supplementary_rows: Les lignes supplémentaires sur les axes
table.aids.note: "Les contributions sont en pourcentage. En évidence : une contribution supérieure à la moyenne, un cos² supérieur à {readable:fixed1}."
table.aids.ranked: Les lignes sont classées selon leur plus forte contribution à l’un de ces axes.
table.aids.axes: "Seuls les {count} premiers axes sont affichés\u00a0: l’export au format «\u00a0xlsx\u00a0» les fournit tous."
table.eta2: Le lien de chaque variable nominale avec chaque axe (η²)
table.principal: Axes et facteurs principaux
table.principal.note: Avec la métrique M, les facteurs sont u = Ma. Les composantes c = Xu sont les coordonnées des individus, X étant le tableau mis à l’échelle.
table.wording: Le texte complet des libellés abrégés
table.correlations.filled: "Les corrélations sont calculées après remplacement des valeurs manquantes."

column.variable: Variable
column.question: Question
column.answer: "Réponse"
column.element: Élément
column.group: Groupe
column.row: Ligne
column.column: Colonne
column.wave: Vague
column.segment: Segment
column.axis: Axe
column.mean: Moyenne
column.sd: Écart-type
column.minimum: Minimum
column.maximum: Maximum
column.distribution: Distribution
column.share: Part
column.cumulative: Cumul
column.total: Total
column.all: Ensemble
column.overall: Ensemble
column.row_share: Part dans la ligne
column.residual: Résidu
column.n: Effectif
column.effective: Taille effective
column.coord: Coord.
column.contrib: Contrib.
column.signed_contribution: Contribution
column.cos2: cos²
column.correlation: Corrélation
column.v_test: Valeur-test
column.eigenvalue: Valeur propre
column.interval: Intervalle à 95 %
column.low: De
column.high: À
column.benzecri: Benzécri
column.greenacre: Greenacre
column.principal_axis: Axe principal a
column.principal_factor: Facteur principal u
column.estimate: Mesure
column.right: Corrects
column.true_class: Classe réelle
column.assigned: Classe attribuée
column.probability: Probabilité
column.coefficient: Coefficient
column.standardised: Réduit
column.from_axis: Dès l’axe
column.lambda: Lambda de Wilks
column.rao_f: F de Rao
column.p_wilks: p, Wilks
column.p_rao: p, Rao
column.p_incremental: p, cet axe seul
column.change: Écart
column.margin: Marge
column.in_points: "{title}, en points"
column.verdict: Verdict
column.mean_score: "Score moyen"
column.short: Dans ce rapport
column.full: En entier
table.answers.battery: "Les {count} questions en chiffres"
table.low_base: "* Base inférieure à {limit} : à lire avec prudence."
table.differences: "Chaque question dans chaque groupe"
table.differences.signs: "▲ et ▼ signalent un groupe significativement au-dessus ou au-dessous des autres, compte tenu du nombre de comparaisons. Une base inférieure à {limit} n’est pas testée."
table.group_changes: "Les plus fortes évolutions au sein des groupes"
table.trends: "Chaque question à chaque vague"
table.trends.note: "Une case est vide quand la vague n’a pas ce chiffre, par exemple si la question n’a pas été posée."
table.group_trends: "Toutes les réponses de chaque groupe, à chaque vague"
table.changes.possible: "« Possible » : l’écart dépasse sa marge, mais un tel nombre de comparaisons en donnerait quelques-uns par hasard."
table.changes.untested: "Une base inférieure à {limit} n’est pas testée."
table.answers.note.weighted: "Les parts portent sur ceux qui ont répondu à la question. La base en donne le nombre, avant pondération."
table.differences.variables: "Chaque variable dans chaque groupe"
table.differences.lone: "% de la modalité indiquée"
table.categories: "La part de chaque modalité"
table.categories.other: "La part des autres modalités"
column.base: "Base"
column.base.largest: "Base, au plus"
column.net: "Total"
column.everyone: "Ensemble"
column.principal_both: "Axe a = facteur u"
column.category: "Modalité"
table.eigenvalues.note.classes: "Les axes retenus sont en évidence. Pour une valeur propre λ, la part d’un axe est celle de λ/(1−λ)."
