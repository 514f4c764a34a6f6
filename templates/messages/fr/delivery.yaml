base.one: "Base\u00a0: {count} {subjects}"
base.range: "Base\u00a0: de {low} à {high} {subjects}"
base.groups: "{base} par groupe"
base.waves: "{base} par vague"
base.groups_and_waves: "{base} par groupe et par vague"

slides.base: "Base\u00a0: {base}"
slides.method: Comment ces résultats ont été obtenus
slides.one_scale: Tous les graphiques ont la même échelle.
slides.chief_points: Seuls les principaux points sont nommés.

sheets.topline: Tris à plat de toutes les questions
sheets.crosstabs: "Tris croisés\u00a0: toutes les réponses dans chaque groupe"
sheets.base.unweighted: Base brute
sheets.base.weighted: Base pondérée
sheets.margin: "Marge à 95\u00a0% (±)"
sheets.shares: Les parts portent sur ceux qui ont répondu à la question. Une case vide est sans objet, ou masquée pour protéger les répondants.
sheets.changes: "L’évolution d’une part est en points. ▲ et ▼ signalent une évolution significative, compte tenu du nombre de comparaisons."
sheets.letters: "Les lettres sous un chiffre désignent les colonnes du même critère qu’il dépasse, au seuil de 95\u00a0%. Une majuscule résiste à la correction pour le nombre de comparaisons\u00a0; une minuscule peut être due au hasard. Une base inférieure à {limit} n’est pas testée."
sheets.clustered: "À partir de trois groupes, les tests supposent les groupes indépendants, ce qui est une approximation dans cet échantillon en grappes."
sheets.no_letters: "Un critère de plus de {most} groupes n’a pas de lettres."
sheets.first: Résultats
sheets.questions: Questions

explore.changed: Cette question n’avait pas les mêmes modalités à chaque vague, ce qui peut suffire à déplacer les chiffres.
script.close: Fermer
script.top: Haut de page
script.copy: Copier
script.copied: Copié
script.save: Enregistrer en CSV
script.unfold: "Afficher les autres lignes ({count})"
script.fold: Replier le tableau
script.left_out: "Lignes non affichées\u00a0: {count}."
script.more_columns: Faites défiler pour voir les autres colonnes →
script.trend: Au fil des vagues
script.versus_previous: "▲ et ▼ signalent une évolution significative depuis la vague précédente, compte tenu du nombre de comparaisons."

scorecard.title: "{unit}\u00a0: {title}"
scorecard.fieldwork: "{n} {subjects}, sur {all} au total"
scorecard.section.results: Les résultats, question par question
scorecard.section.trends: Au fil des vagues
scorecard.more: Tous les résultats
scorecard.nothing: Aucun chiffre ne peut être publié pour cette entité
scorecard.above: "{what} est plus élevée ici qu’ailleurs."
scorecard.below: "{what} est plus faible ici qu’ailleurs."
scorecard.above.topic: "{topic}\u00a0: un résultat plus élevé ici qu’ailleurs pour {question:quoted}."
scorecard.below.topic: "{topic}\u00a0: un résultat plus faible ici qu’ailleurs pour {question:quoted}."
scorecard.only.above: Aucun indicateur principal n’est nettement plus faible qu’ailleurs.
scorecard.only.below: Aucun indicateur principal n’est nettement plus élevé qu’ailleurs.
scorecard.same.detail: "C’est le plus grand écart sur un indicateur principal, et il peut tenir au hasard."
scorecard.same.possible: "C’est le plus grand écart sur un indicateur principal. Il dépasse sa marge d’erreur, mais autant de comparaisons en donneraient quelques-uns par hasard."
scorecard.untested.detail: "C’est le plus grand écart, et il peut tenir au hasard\u00a0: aucun n’est testé quand l’un des deux côtés compte moins de {limit} réponses."
scorecard.up: "{what} est en hausse depuis {since}."
scorecard.down: "{what} est en baisse depuis {since}."
scorecard.up.topic: "{topic}\u00a0: en hausse pour {question:quoted} depuis {since}."
scorecard.down.topic: "{topic}\u00a0: en baisse pour {question:quoted} depuis {since}."
scorecard.steady.detail: "C’est la plus forte variation d’un indicateur principal, et elle peut tenir au hasard."
scorecard.steady.possible: "C’est la plus forte variation d’un indicateur principal. Elle dépasse sa marge d’erreur, mais autant de comparaisons en donneraient quelques-unes par hasard."
scorecard.share: "{here:percent} {does}, contre {there:percent} dans l’ensemble."
scorecard.value: "{what} est de {here}, contre {there} dans l’ensemble."
scorecard.subject.untested: "Les réponses sont trop peu nombreuses pour dire si cela diffère du reste."
scorecard.subject.possible: "L’écart est peut-être réel, mais parmi tant de comparaisons il peut tenir au hasard."
scorecard.subject.chance: "Ce chiffre ne diffère pas nettement du reste."
scorecard.also.above: "Le résultat est aussi plus élevé qu’ailleurs pour {questions}."
scorecard.also.below: "Le résultat est aussi plus faible qu’ailleurs pour {questions}."
scorecard.same: "{unit:quoted} ne se distingue pas nettement des autres."
scorecard.untested: "Les réponses sont trop peu nombreuses pour dire si {unit:quoted} se distingue des autres."
scorecard.change.share: "{here:percent} {does}, contre {before:percent} en {since}."
scorecard.change.value: "{what} est de {here}, contre {before} en {since}."
scorecard.also.up: "Le résultat a augmenté pour {questions}."
scorecard.also.down: "Le résultat a baissé pour {questions}."
scorecard.steady: "Pas d’évolution nette depuis {since}."
scorecard.steady.untested: "Les réponses sont trop peu nombreuses pour dire ce qui a changé depuis {since}."
scorecard.levels: "Ici, le résultat est le plus élevé pour {first:quoted}, et le plus faible pour {last:quoted}."
scorecard.levels.among: "Sur {count} questions comparables, {first:quoted} arrive ici en tête, et {last:quoted} en dernier."
scorecard.levels.tied: "Sur {count} questions comparables, les résultats vont ici de {high:percent} à {low:percent}."
scorecard.measured.ends: "{what} (les {count} premiers et les {count} derniers sur {all})"
scorecard.verdict.base: "Ces résultats portent sur {n} {subjects}."
scorecard.verdict.margin: {one: "Les parts sont connues à 1 point près environ.", other: "Les parts sont connues à {count} points près environ."}
scorecard.verdict.small: Avec un si petit effectif, de vrais écarts peuvent passer inaperçus.
scorecard.verdict.everyone: "Les chiffres d’ensemble comprennent {unit:quoted}."
scorecard.results: "{unit}, par rapport à l’ensemble"
scorecard.gap: Écart
column.since: Évolution
scorecard.before: "Ici en {wave}"
scorecard.note: "Pour une part, les écarts sont en points, avant arrondi. ▲ et ▼ signalent ceux qui sont significatifs, compte tenu du nombre de comparaisons. Une base inférieure à {limit} n’est pas testée."
scorecard.note.none: "Pour une part, les écarts sont en points, avant arrondi. Aucun n’est significatif, compte tenu du nombre de comparaisons. Une base inférieure à {limit} n’est pas testée."
scorecard.abridged: "Quand les réponses ne sont pas ordonnées, le tableau donne la plus fréquente ici, celles qui se distinguent ou ont évolué, et celles des constats. Le format «\u00a0xlsx\u00a0» donne un tableau plus long."
scorecard.trend: "{question:quoted}, ici et dans l’ensemble"
scorecard.trends: "{unit} à chaque vague"
