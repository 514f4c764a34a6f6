# Thèmes, scores et segments.

section.themes: "Ce qui va ensemble : les thèmes"

theme.made: "{items}"
theme.made.more: "{items}, etc."
theme.untold: "Axe {axis} après rotation"
theme.measured: "Saturations des {count} items du thème, qui porte {share:percent} de l’inertie totale"
theme.more: {one: Un autre item en fait partie., other: "{count} autres items en font partie."}
theme.alt: "Des barres montrent à quel point chaque item suit le thème {name:quoted} : {items:quoted}."
themes.lead: "Les {total} items se répartissent en {count} thèmes : {names:quoted}."
themes.lead.some: "Sur {total} items, {placed} se répartissent en {count} thèmes : {names:quoted}."
themes.meaning: "Au sein d’un thème, une valeur élevée sur un item va souvent de pair avec des valeurs élevées sur les autres, et basses sur un item inversé."
themes.guide: "Chaque barre est une saturation : elle dit à quel point l’item suit son thème, de 0 (pas du tout) à environ 1 (exactement)."
themes.guide.reversed: "Un item inversé a sa barre à gauche : plus sa valeur est élevée, plus le score du thème est bas."
themes.guide.made: Un thème que l’analyste n’a pas nommé porte le nom de ses premiers items.
themes.unplaced:
  one: "{items:quoted} ne relève d’aucun de ces thèmes."
  other: "{count} items ne relèvent d’aucun de ces thèmes : {items:quoted}."
themes.method: Thèmes
themes.method.varimax: "Pour chercher des thèmes, les {count} axes retenus ont subi une rotation varimax, avec la normalisation de Kaiser."
themes.method.promax: "Les {count} axes retenus ont subi une rotation promax, qui laisse les thèmes être corrélés. Les saturations sont celles de la matrice des formes."
themes.method.rule: "Un item appartient à un thème si sa saturation y atteint {least:fixed} et dépasse nettement ses autres saturations. Les cartes montrent les axes avant rotation."
themes.method.unclean: Ils ne répartissent pas nettement les variables en thèmes ; le rapport s’en tient donc aux axes.
themes.method.unnamed: Les noms donnés sous report.themes ne sont donc pas utilisés.
themes.method.lines: Pour faire de ces thèmes des scores, et les comparer entre groupes et entre vagues, ajoutez ces lignes à la spécification. Si une clé ou une colonne y figure déjà, complétez-la.
themes.method.units:
  one: "Les items de {names:quoted} ne sont pas tous des notes sur une même échelle : aucun score n’est proposé."
  other: "Les items de {names:quoted} ne sont pas tous des notes sur une même échelle : aucun score n’est proposé pour ces thèmes."
table.loadings: Chaque item sur chaque thème
table.loadings.note: "Saturations, pour les valeurs d’origine. Elles sont teintées à partir de {least:fixed} en valeur absolue, et en gras sur le thème de l’item."
table.theme_links: Les liens entre les thèmes
table.theme_links.note: Corrélations, de −1 à 1. Près de 0, un thème ne dit rien de l’autre.
column.theme: Thème

item.logged: "Logarithme de {item}"
method.logged: "Les axes et les corrélations portent sur le logarithme de {variables:quoted}. Les moyennes restent dans l’unité de chaque colonne."
item.reversed: "{item} (inversé)"
scales.heading: Scores
scales.lead:
  one: Le score est la moyenne de ses items, dès que la moitié au moins sont renseignés.
  other: Chaque score est la moyenne de ses items, dès que la moitié au moins sont renseignés.
scales.range: "Un item compte de 1 pour {low:quoted} à {points} pour {high:quoted}, ou dans l’autre sens s’il est inversé."
scale.of: "{name} (score)"
scale.good: Bonne
scale.fair: Acceptable
scale.modest: Modeste
scale.weak: Faible
table.scales: Les scores et la cohérence de leurs items
table.scales.note: "L’alpha de Cronbach porte sur les lignes où tous les items sont renseignés. Plus il approche de 1, plus les items concordent ; on juge d’ordinaire 0,70 suffisant."
table.scale_items: Les items de chaque score
column.scale: Score
column.item: Item
column.items: Items
column.reversed: Inversés
column.scored: Base
column.alpha: Alpha
column.reliability: Fiabilité
column.with_rest: Corrélation avec les autres
column.alpha_without: Alpha sans l’item
title.opposed_item: Un item va à l’encontre de son score
verdict.opposed_item: Un item va à l’encontre de son score, et le brouille.
flag.opposed:
  one: "Dans {scale:quoted}, {items:quoted} varie à l’inverse des autres items."
  other: "Dans {scale:quoted}, {items:quoted} varient à l’inverse des autres items."
flag.opposed.advice:
  one: Il annule une partie du score. Changez son option reverse sous columns, ou retirez-le du score.
  other: Ils annulent une partie du score. Changez leur option reverse sous columns, ou retirez-les du score.

segment.middle: Profil moyen
segment.withheld: Segment non présenté
segment.another: "{name} ({rank})"
segment.this: Ce segment
segment.mean: "{variable} (moyenne)"
segment.size: "{share:percent} des {subjects}"
segment.size.total: "{share:percent} du total"
segment.size.up: "{size}, en hausse ({before:percent} en {wave})"
segment.size.down: "{size}, en baisse ({before:percent} en {wave})"
segment.size.steady: "{size}, sans évolution nette ({before:percent} en {wave})"
segment.group: "{group:quoted} ({here:percent}, contre {there:percent} dans l’ensemble)"
segment.who:
  one: "Groupe plus présent ici : {groups}."
  other: "Groupes plus présents ici : {groups}."
segment.who.mean: "{variable:quoted} vaut {here} en moyenne, contre {there} dans l’ensemble."
segment.who.alike: Aucun groupe n’y est nettement plus présent que dans l’ensemble.
segment.low_base: "Sa base est faible ({n}) : ses chiffres sont approximatifs."
segment.level.high.very: "niveau très élevé"
segment.level.high: "niveau élevé"
segment.level.high.mildly: "au-dessus de la moyenne"
segment.level.high.on_average: "moyenne plus élevée"
segment.level.low.very: "niveau très bas"
segment.level.low: "niveau bas"
segment.level.low.mildly: "au-dessous de la moyenne"
segment.level.low.on_average: "moyenne plus basse"
segment.most.measures: "La plupart des mesures : {answer}"
segment.most.questions: "La plupart des questions : {answer}"
segment.both: "{first} ; {second}"
segment.either: "{first} ou {second}"
segment.oftener: "plus souvent {answer}"
segment.oftener.alone: "Plus souvent {answer}"
segments.made: "Un segment que l’analyste n’a pas nommé porte le nom de ce qui distingue la plupart de ses membres."
segments.absent:
  one: "L’un n’est pas présenté : il est vide ici, ou ses chiffres sont masqués pour protéger quelques répondants."
  other: "{count} ne sont pas présentés : ils sont vides ici, ou leurs chiffres sont masqués pour protéger quelques répondants."
segments.absent.all: Leurs chiffres sont masqués, car ils révéleraient les réponses de quelques répondants.
segments.separation: Sont-ils bien distincts ?
segments.separation.table: Aucun ne se tient loin des autres.
segments.apart:
  one: "{names:quoted} se détache de tous les autres."
  other: "{names:quoted} se détachent chacun de tous les autres."
segments.shading: "On passe sans rupture de l’un à l’autre entre {names:quoted}."
segments.families: Un vide sépare ces ensembles.
segments.cuts: Là où l’on passe sans rupture d’un segment à l’autre, la frontière n’est qu’une coupure commode.
map.segments.partial: "Les segments ont été formés sur {count} axes : cette carte ne montre qu’une partie de ce qui les sépare."
table.segments: Les segments côte à côte
