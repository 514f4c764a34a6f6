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
sheets.changes: "L’évolution d’une part est en points. ▲ et ▼ signalent une évolution au-delà du hasard, compte tenu du nombre de comparaisons."
sheets.letters: "Les lettres sous un chiffre désignent les colonnes du même critère qu’il dépasse, au seuil de 95\u00a0%. Une majuscule résiste à la correction pour le nombre de comparaisons\u00a0; une minuscule peut être due au hasard. Une base de moins de {limit} n’est pas testée."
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
script.versus_previous: "▲ et ▼ signalent une évolution depuis la vague précédente au-delà du hasard, compte tenu du nombre de comparaisons."
