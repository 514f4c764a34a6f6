cover.source: "Source : {source}"
cover.note: Note de l’analyste.
cover.method.pca: Analyse en composantes principales
cover.method.ca: Analyse factorielle des correspondances
cover.method.mca: Analyse des correspondances multiples
cover.method.famd: Analyse factorielle de données mixtes
cover.method.lda: Analyse discriminante

section.findings: Constats
section.changes: Ce qui a changé
section.group_changes: "Ce qui a changé selon les groupes"
section.trends: Tendances sur toutes les vagues
section.data: Les données
section.scree: "Combien d’axes retenir"
section.classes: Distinguer les classes
section.groups: "Les groupes sur les axes"
section.segments: Segments
section.cautions: Mises en garde
section.appendix: "Annexe : tableaux"
section.method: "Annexe : méthode et vocabulaire"

data.read: {one: "Une ligne a été lue dans {files}.", other: "{count} lignes ont été lues dans {files}."}
data.given: {one: "Une ligne a été fournie.", other: "{count} lignes ont été fournies."}
data.left_out.where: {one: "Une ne remplit pas la condition de la spécification et a été écartée.", other: "{count} ne remplissent pas la condition de la spécification et ont été écartées."}
data.left_out.blanks: {one: "Une est incomplète et a été écartée.", other: "{count} sont incomplètes et ont été écartées."}
data.left_out.no_wave: {one: "Une n’appartient à aucune vague et a été écartée.", other: "{count} n’appartiennent à aucune vague et ont été écartées."}
data.left_out.zero_weight: {one: "Une a un poids nul et a été écartée.", other: "{count} ont un poids nul et ont été écartées."}
data.active.all: Toutes construisent les axes.
data.active: {one: "Une construit les axes.", other: "{count} construisent les axes."}
data.active.wave: {one: "L’unique ligne de la vague {wave} construit les axes.", other: "Les {count} lignes de la vague {wave} construisent les axes."}
data.baseline: "Les lignes retenues sont projetées sur les axes d’une édition antérieure, construits sur un effectif de {n}."
data.projected: {one: "Une autre ligne est projetée sur ces axes.", other: "Les {count} autres lignes sont projetées sur ces axes."}
data.supplementary:
  one: "Une correspond à un individu supplémentaire, projeté sur les axes sans les construire."
  other: "{count} correspondent à des individus supplémentaires, projetés sur les axes sans les construire."
data.counted: "Chaque ligne compte autant de fois que son effectif : les axes reposent sur un effectif de {n}."
data.weighted: "Tous les chiffres sont pondérés. Les poids vont de {low:fixed} à {high:fixed} fois leur moyenne, et leur effet de plan est de {effect:fixed}\u00a0: l’échantillon entier de {n}, non-réponses comprises, est aussi précis qu’un échantillon non pondéré de {effective}."
data.reading: Lecture du fichier.
cuts.limits: {one: "La variable {variables} a été découpée selon les seuils de la spécification.", other: "Les variables {variables} ont été découpées selon les seuils de la spécification."}
cuts.groups: {one: "La variable {variables} a été découpée en classes aussi égales que les ex æquo le permettent.", other: "Les variables {variables} ont été découpées en classes aussi égales que les ex æquo le permettent."}
cuts.valleys: {one: "La variable {variables} a été découpée aux creux de son histogramme.", other: "Les variables {variables} ont été découpées aux creux de leurs histogrammes."}
cuts.quartiles:
  one: "La variable {variables} a trop de valeurs pour en faire des modalités, et a été découpée en quartiles."
  other: "Les variables {variables} ont trop de valeurs pour en faire des modalités, et ont été découpées en quartiles."
cuts.no_valley:
  one: "La variable {variables} n’a pas de creux net dans son histogramme, et a été découpée en quartiles."
  other: "Les variables {variables} n’ont pas de creux net dans leurs histogrammes, et ont été découpées en quartiles."
figure.cuts: "% des {subjects} par valeur ; les tirets marquent les bornes"
figure.cuts.alt: Un histogramme par variable numérique, avec un trait vertical à chaque borne.
chi2.heading: Lignes et colonnes sont-elles liées ?
chi2.linked: "Oui. Le test du χ² rejette l’indépendance (χ² = {statistic:fixed1} ; degrés de liberté : {df} ; probabilité critique : {p:p})."
chi2.independent: "Pas de façon décelable. Le test du χ² ne rejette pas l’indépendance (χ² = {statistic:fixed1} ; degrés de liberté : {df} ; probabilité critique : {p:p}) : rien n’est interprété."

rule.fixed: La spécification fixe le nombre d’axes.
rule.fixed.fewer: {one: "La spécification demande {setting} axes, mais les données n’en ont qu’un.", other: "La spécification demande {setting} axes, mais les données n’en ont que {count}."}
rule.elbow: La règle du coude retient les axes qui précèdent le palier de l’éboulis.
rule.inertia: "La règle de l’inertie retient le moins d’axes possible pour atteindre {setting:percent} du total."
rule.conditioning: "La règle du conditionnement retient les axes dont la valeur propre atteint la première divisée par {setting:number}."
rule.kaiser: La règle de Kaiser retient les axes plus forts que la moyenne.
rule.parallel: L’analyse parallèle retient les axes plus forts que ceux des mêmes données permutées au hasard.
rule.bartlett: Le test de Bartlett retient des axes jusqu’à ce que les suivants ne se distinguent plus du bruit.
rule.wilks: Le test de Wilks retient des axes jusqu’à ce que les suivants ne séparent plus les classes.
rule.rao: Le test de Rao retient des axes jusqu’à ce que les suivants ne séparent plus les classes.
rule.incremental: Le test incrémental retient des axes tant que chacun ajoute à la séparation des classes.
rule.holdout: "Avec {setting:percent} des individus en échantillon test, la règle retient le moins d’axes possible qui les classent à peu près au mieux."
rule.name.elbow: la règle du coude
rule.name.inertia: la règle de l’inertie à 85 %
rule.name.conditioning: la règle du conditionnement
rule.name.kaiser: la règle de Kaiser
rule.name.bartlett: le test de Bartlett
rule.name.wilks: le test de Wilks
rule.name.rao: le test de Rao
rule.name.incremental: le test incrémental
scree.kept:
  one: "Ici, un axe sur {total} est retenu."
  other: "Ici, {count} axes sur {total} sont retenus."
scree.described: "Les {count} premiers sont décrits\u00a0; le fichier de résultats donne les chiffres de tous."
scree.noise: Les données ne montrant aucune structure, aucun axe n’est interprété.
scree.conditioning: "Cette règle écarte des directions pour leur seule faible variance. Une direction écartée peut pourtant être prédictive : ne remplacez pas sans vérification les variables par les axes retenus pour prédire autre chose."
scree.title:
  one: "L’axe retenu porte {share:percent} {whole}"
  other: "Les {count} axes retenus portent {share:percent} {whole}"
scree.alt: "Une barre par axe, en décroissant à partir de {first:percent} pour le premier et {second:percent} pour le deuxième."
scree.cut: {one: "{count} retenu", other: "{count} retenus"}
scree.note: "Un trait donne l’intervalle à 95\u00a0% de la valeur propre, à l’échelle des barres."
scree.more: {one: "Un axe plus faible n’est pas représenté.", other: "{count} axes plus faibles ne sont pas représentés."}
scree.adjusted: "Les taux d’inertie bruts sous-estiment la part des premiers axes d’une analyse des correspondances multiples, car chaque question est trivialement liée à elle-même. Ce rapport cite les taux ajustés de Greenacre. Les règles du coude et de l’inertie portent sur les taux modifiés de Benzécri, qui sont les mêmes ramenés à un total de 100 %. L’annexe donne les trois."
scree.other: "{count} selon {rule}"
scree.others: "On en retiendrait {rules}."
scree.whole.pca: "de l’inertie totale"
scree.whole.famd: "de l’inertie totale"
scree.whole.ca: "du lien entre lignes et colonnes"
scree.whole.mca: "des liens entre les questions"
scree.whole.lda: "de la séparation des classes"
scree.measured: "La part de chaque axe (éboulis des valeurs propres)"

axis.groups:
  one: "Le groupe {items:quoted} penche de ce côté."
  other: "Les groupes {items:quoted} penchent de ce côté."
axis.numbers:
  one: "{items:quoted} y prend des valeurs plus élevées."
  other: "{items:quoted} y prennent des valeurs plus élevées."
axis.rows:
  one: "Cas typique : {rows:quoted}."
  other: "Cas typiques : {rows:quoted}."
axis.named: "Axe {axis} : {name}"
axis.end.first: "D’un côté : {items}."
axis.end.second: "De l’autre : {items}."
axis.end.named: "Du côté {name:quoted} : {items}."
axis.parts: "{first} ; {second}"
axis.low: "l’inverse"
axis.with: "{rows}, avec {columns}"
stability.stable: "L’axe est stable : un autre échantillon a peu de chances de le faire tourner de plus de {angle}° vers un axe voisin."
stability.fair: "L’axe est assez stable : un autre échantillon pourrait le faire tourner d’au plus {angle}° vers un axe voisin."
stability.unstable:
  one: "L’axe est instable : cet échantillon ne le distingue pas nettement de l’axe {others}, et un autre pourrait les échanger ou les mêler."
  other: "L’axe est instable : cet échantillon ne le distingue pas nettement des axes {others}, et un autre pourrait les échanger ou les mêler."
stability.size: "Sa part est de {share:percent} et sa valeur propre de {value:number}, avec un intervalle à 95 % de {low:number} à {high:number}."
stability.unstable.weak: "L’axe est instable : il est trop faible pour que cet échantillon le fixe, et un autre pourrait le tracer autrement."

plane.not_kept: "L’axe {axis} n’a pas été retenu. Il ne sert qu’à étaler les points, et ne doit pas être interprété."
plane.none_kept: "Les axes {axes} n’ont pas été retenus, et cette carte ne doit pas être interprétée."
map.axis: "Axe {axis} ({share:percent})"
map.axis.named: "Axe {axis} : {name} ({share:percent})"
map.where: {one: "l’axe {axes}", other: "les axes {axes}"}
map.alt.axis: "{axis} oppose {negative} à {positive}."
map.band.0: "Bien représenté (cos² au-delà de {well:fixed1})"
map.band.1: "Moyennement ({fairly:fixed1} à {well:fixed1})"
map.band.2: "Mal représenté (moins de {fairly:fixed1})"
map.circle: "Corrélation de chaque variable avec {where}"
map.arrows: "Les variables sur {where}, dans leurs unités"
map.rows: "Les {subjects} sur {where}"
map.biplot: "Les {subjects} et les variables sur {where}"
map.answers: "Les modalités sur {where}"
map.joint: "Lignes et colonnes sur {where}"
map.joint.note: Les ellipses sont les régions de confiance à 95 % des lignes.
map.classes: "Les classes sur {where}"
map.classes.note: "Un gros repère marque la moyenne d’une classe, et son ellipse contient environ 95 % de ses individus."
map.regions: "Les classes sur {where} ; taux mesurés sur l’échantillon d’apprentissage"
map.regions.note: Un point est affecté à la classe de la teinte sur laquelle il se trouve.
map.regions.note.partial: Les teintes montrent la règle sur ces deux axes seuls. La règle complète utilise aussi les autres axes retenus.
map.groups: "La moyenne de chaque groupe sur {where}"
map.groups.note: Les ellipses sont des régions de confiance à 95 %. Deux groupes aux ellipses disjointes diffèrent significativement.
map.segments: "Les segments sur {where}"
map.segments.note: Chaque ellipse couvre environ 95 % de son segment.
map.waves: "La moyenne d’ensemble sur {where}"
map.waves.note: "Les ellipses sont les régions de confiance à 95 % des deux dernières vagues. L’échelle est agrandie autour des moyennes."
map.hidden_arrows: {one: "Une variable moins importante ici n’est pas représentée.", other: "{count} variables moins importantes ici ne sont pas représentées."}
map.hidden_marks: {one: "Un point moins important ici n’est pas représenté.", other: "{count} points moins importants ici ne sont pas représentés."}
map.hidden_groups: {one: "Un groupe qui se distingue moins n’est pas représenté.", other: "{count} groupes qui se distinguent moins ne sont pas représentés."}
map.off_frame: {one: "Un individu supplémentaire se trouve loin hors du cadre.", other: "{count} individus supplémentaires se trouvent loin hors du cadre."}
map.off_frame.named: {one: "{rows} se trouve loin hors du cadre.", other: "{rows} se trouvent loin hors du cadre."}
map.moves: "La moyenne de chaque groupe sur {where}"
map.moves.note: "Chaque flèche part de {before}. Seuls figurent les groupes dont le déplacement est significatif."
map.axis.not_kept: "Axe {axis} ({share:percent}), non retenu"
map.period: "{what} · De {before} à {after}"
map.zoomed: "L’échelle est agrandie autour des moyennes."
map.moves.note.none: "Chaque flèche part de {before}. Ce sont les déplacements les plus nets, et tous peuvent tenir au hasard."
map.whole: "Ensemble, {wave}"
map.segments.tints: "Chaque teinte couvre le domaine d’un segment."
legend.active_variables: Variables
legend.supplementary_variables: Variables supplémentaires
legend.answers: Modalités
legend.categories: Modalités
legend.passive: Modalités passives
legend.groups: Moyennes des groupes
legend.columns: Colonnes
legend.supplementary_columns: Colonnes supplémentaires
legend.rows: "Les {subjects}"
legend.supplementary_rows: Individus supplémentaires
legend.other_variables: "Celles qui comptent moins ici"
legend.curve: "Densité"
hover.axis: "Axe {axis} : {value:fixed}"
hover.shown: "Représenté sur cette carte : {share:percent}"
hover.size: "Effectif : {n}"

guide.heading: Lecture.
guide.circle: "De longues flèches de même sens figurent des variables qui augmentent ensemble ; celles de sens opposé baissent alors."
guide.arrows: "Deux flèches de même sens figurent des variables qui augmentent ensemble. Plus une variable est dispersée, plus sa flèche est longue."
guide.rows: "Les points figurent les {subjects}. Deux points proches se ressemblent, et le centre est {average}."
guide.density: "Plus la teinte est sombre, plus les {subjects} s’y concentrent. Le centre est {average}."
guide.answers: "Des modalités proches viennent souvent des mêmes personnes. Loin du centre, ces personnes s’écartent de la moyenne."
guide.paths: Les traits relient les modalités dans leur ordre.
guide.classes: "L’unité est la dispersion habituelle au sein d’une classe. Des centres distants de plusieurs unités se distinguent donc facilement."
guide.point.circle: "Exemple : {element} a une corrélation de {value:fixed} avec l’axe {axis}, et cette carte montre {share:percent} de sa variance."
guide.point.arrows: "Exemple : {element} se situe à {value:number} sur l’axe {axis}, et cette carte montre {share:percent} de sa variance."
guide.point.mark: "Exemple : {element} se situe à {value:fixed} sur l’axe {axis}, et cette carte montre {share:percent} de son écart à la moyenne."
guide.biplot: "Le centre est {average}. Chaque flèche pointe vers les {subjects} dont la valeur est élevée."
guide.joint: "Deux lignes proches ont des profils voisins, de même que deux colonnes. Une ligne et une colonne situées du même côté du centre vont souvent de pair ; leur distance ne signifie rien."
guide.line: "Seule compte la position de gauche à droite : la hauteur ne sert qu’à séparer les points."
guide.curve: "Plus la courbe est haute, plus les {subjects} se concentrent sur ce score. Le trait marque {average}."
guide.average: "la moyenne"
guide.average.of: "la moyenne de {wave}"

classes.rule.linear:
  one: Chaque individu est affecté à sa classe la plus probable sur l’unique axe retenu, en supposant la même dispersion dans toutes les classes (règle linéaire).
  other: "Chaque individu est affecté à sa classe la plus probable sur les {count} axes retenus, en supposant la même dispersion dans toutes les classes (règle linéaire)."
classes.rule.quadratic:
  one: Chaque individu est affecté à sa classe la plus probable sur l’unique axe retenu, chaque classe ayant sa propre dispersion (règle quadratique).
  other: "Chaque individu est affecté à sa classe la plus probable sur les {count} axes retenus, chaque classe ayant sa propre dispersion (règle quadratique)."
classes.rule.nearest:
  one: Chaque individu est affecté à la classe dont le centre est le plus proche sur l’unique axe retenu.
  other: "Chaque individu est affecté à la classe dont le centre est le plus proche sur les {count} axes retenus."
classes.priors.proportional: Une classe plus nombreuse est tenue pour plus probable a priori.
classes.priors.equal: Toutes les classes sont tenues pour également probables a priori.
classes.accuracy.training: Sur l’échantillon d’apprentissage
classes.accuracy.leave_one_out: En retirant chaque individu tour à tour, sur tous les axes
classes.accuracy.holdout: Sur l’échantillon test
classes.accuracy.largest_class: En choisissant toujours la classe la plus nombreuse

segments.chosen: "On a réparti les {subjects} en {count} segments, le nombre que suggèrent les données."
segments.asked: "On a réparti les {subjects} en {count} segments."
segments.separation.natural: "Ce sont des groupes naturels : peu d’individus se trouvent entre eux."
segments.separation.partly: Certains se détachent ; d’autres se fondent l’un dans l’autre et ne sont que des coupures commodes.
segments.separation.continuum: "Aucun vide net ne les sépare : ce sont des coupures commodes d’un continuum, non des groupes naturels."
segments.explained:
  one: "Les segments rendent compte de {share:percent} de l’inertie de l’axe retenu"
  other: "Les segments rendent compte de {share:percent} de l’inertie des {count} axes retenus"
segments.method: La classification de Ward construit l’arbre, puis les centres mobiles affectent chaque individu au segment le plus proche.
segments.on_centres: "Les individus étant nombreux, l’arbre part de {count} centres mobiles."
segment.title: "{name} : {share:percent} des {subjects} (effectif : {n})"
segment.average: Rien ne distingue nettement ce segment de l’ensemble.
segment.members:
  one: "Il contient {rows}."
  other: "Ses membres, les plus typiques d’abord : {rows}."
figure.tree: "L’arbre, et sa coupure en {count} segments"
figure.tree.alt: Un arbre dont les branches se rejoignent à la hauteur de ce que leur fusion ferait perdre. Un trait marque la coupure.
figure.bases:
  one: "Les parts portent sur ceux qui ont répondu : {low} pour chaque question."
  other: "Les parts portent sur ceux qui ont répondu : de {low} à {high} selon la question."
figure.low_base: "La base est inférieure à {limit} pour {groups:quoted} : à lire avec prudence."
tree.y: Inertie perdue par la fusion

changes.method: Un écart n’est appelé évolution que s’il dépasse ce que donnerait l’échantillonnage, compte tenu du nombre de comparaisons.
changes.real: Évolution
changes.noise: Non décelable
comparable.label: Les vagues sont-elles comparables ?
comparable.yes: Rien dans les données ne s’y oppose.
comparable.no: Pas entièrement.
comparable.same_answers: Les variables et leurs modalités sont les mêmes.
comparable.same_axes: "Analysée seule, la vague {wave} donne les mêmes axes."
comparable.unsure: "L’échantillon est trop petit pour confirmer que la vague {wave} donne les mêmes axes."
comparable.see: "Les mises en garde indiquent la marche à suivre."
trend.answers: "% de chaque réponse"
trend.axes: "Score moyen de l’ensemble sur l’axe"
trend.segments: "% de chaque segment"
trend.axis: "Axe {axis}, vers {end}"
trend.note:
  one: "La bande est la marge à 95 %."
  other: "Tous les graphiques ont la même échelle, et les bandes sont les marges à 95 %."
trend.other_answers: "Les modalités ne sont pas les mêmes à chaque vague, ce qui peut suffire à déplacer les moyennes."
trend.means: "Évolution des moyennes qui ont le plus bougé, en écarts-types"

split.index: "Rapports par {variable:quoted}"
split.index.section: Rapports
split.index.whole: L’échantillon entier
split.index.skipped: "Pour qu’aucun groupe de moins de {size} personnes ne puisse être isolé, ces valeurs n’ont pas de rapport\u00a0: {values}."

method.pca: L’analyse en composantes principales cherche les quelques directions selon lesquelles les individus diffèrent le plus.
method.ca: L’analyse des correspondances compare les profils des lignes d’un tableau, et ceux de ses colonnes, selon la distance du χ².
method.mca: L’analyse des correspondances multiples cherche les quelques directions selon lesquelles les profils de réponses diffèrent le plus.
method.famd: L’analyse factorielle de données mixtes cherche les quelques directions selon lesquelles les individus diffèrent le plus, en donnant le même poids aux variables numériques et nominales.
method.lda: L’analyse discriminante cherche les directions qui séparent le mieux les classes, au regard de leur dispersion interne.
method.option.normed: "Chaque variable a été centrée et réduite : les unités sont sans effet."
method.option.centred: "Chaque variable a été centrée mais garde son unité : les plus dispersées comptent davantage."
method.option.none: "Les variables n’ont été ni centrées ni réduites : le premier axe reflète surtout leurs moyennes."
method.option.indicator: Elle porte sur le tableau disjonctif complet.
method.option.burt: Elle porte sur le tableau de Burt.
method.option.metric: La métrique de la spécification pondère ensuite les variables.
method.test.sphericity: "Le test de sphéricité de Bartlett donne χ² = {statistic:fixed1} (degrés de liberté : {df} ; probabilité critique : {p:p})."
method.test.schott: "Le test de sphéricité de Bartlett ne s’applique pas à ce tableau ; le test d’indépendance de Schott donne pour probabilité critique {p:p}."
method.test.chi2: "Le test d’indépendance donne χ² = {statistic:fixed1} (degrés de liberté : {df} ; probabilité critique : {p:p})."
method.test.wilks: "Le lambda de Wilks vaut {lambda:number}, et le F de Rao {rao_f:number} (probabilité critique : {p:p})."
method.assumptions: "Les tests sont à 5 % et les marges à 95 %. Ils tiennent compte des poids éventuels. La spécification ne déclarant ni strates, ni grappes, ni panel, ils supposent que tous les individus ont été tirés indépendamment."
method.glossary: Vocabulaire
method.provenance: "Les sources de ce rapport"
method.software: Logiciels
term.axis: Axe
term.axis.is: "Un score qui résume plusieurs variables. Chaque axe ajoute ce qui échappe aux précédents : le « niveau attendu » est celui qu’ils laissent prévoir. Son orientation est arbitraire."
term.eigenvalue: Valeur propre, inertie
term.eigenvalue.is: L’inertie est la dispersion totale à expliquer. La valeur propre d’un axe mesure ce qu’il en porte.
term.contribution: Contribution
term.contribution.is: La part d’un axe due à une variable, une modalité ou un individu. Les contributions totalisent 100 %.
term.cos2: cos²
term.cos2.is: La qualité de représentation d’un point sur un axe, de 0 à 1. Sur une carte, les valeurs des deux axes s’additionnent.
term.supplementary: Supplémentaire
term.supplementary.is: "Se dit d’une variable ou d’un individu projeté après coup sur les axes, sans les construire. Les autres sont dits actifs."
term.passive: Modalité passive
term.passive.is: Une modalité d’une question active qui est projetée sur les axes sans les construire, telle une non-réponse ou une modalité rare.
term.v_test: Valeur-test
term.v_test.is: L’écart d’un groupe à la moyenne, en erreurs-types. Au-delà de 2 environ, le hasard est une explication peu plausible ; le seuil monte quand on teste beaucoup de groupes.
term.eta2: η²
term.eta2.is: Le rapport de corrélation, soit la part de la variance d’un axe qui tient aux modalités d’une variable, de 0 à 1.
term.effective: Taille effective
term.effective.is: La taille de l’échantillon non pondéré qui aurait la précision de cet échantillon pondéré (Kish).
term.margin: Marge, intervalle, ellipse
term.margin.is: La plage qui contiendrait la vraie valeur dans 95 % des échantillons semblables à celui-ci.
section.answers: "Les réponses"
section.differences: "Qui se distingue"
differs.lead: "Les résultats varient significativement selon {groupings}."
differs.none: "Aucun groupe assez grand pour être testé ne diffère significativement des autres."
differs.untested: "Tous les groupes ont une base inférieure à {limit} : le tableau donne leurs chiffres sans les tester."
changes.some:
  one: "De {before} à {after}, les chiffres d’ensemble ont changé pour une des {asked} questions."
  other: "De {before} à {after}, les chiffres d’ensemble ont changé pour {count} des {asked} questions."
changes.none: "De {before} à {after}, aucun chiffre d’ensemble n’a changé de façon décelable."
changes.possible: "Possible"
changes.untested: "Base trop faible"
changes.groups.some:
  one: "Un groupe a évolué sur une question."
  other: "{count} évolutions sont significatives, à raison d’une au plus par groupe et par question."
changes.groups.none: "Aucun groupe n’a changé de façon décelable, sur aucune question."
data.design: "Pondération et plan de sondage."
data.design.wave: "Ces chiffres valent pour {wave}."
data.raked: "L’échantillon a été calé sur les chiffres de la population pour {variables}."
data.design.both: "Les marges et les tests tiennent compte de ses {clusters} grappes, réparties en {strata} strates."
data.design.clusters: "Les marges et les tests tiennent compte de ses {clusters} grappes."
data.design.strata: "Les marges et les tests tiennent compte de ses {strata} strates."
data.panel: "C’est un panel\u00a0: entre des vagues lues ensemble, les évolutions tiennent compte du fait que les mêmes unités répondent à nouveau."
method.design: "Les tests sont à 5\u00a0% et les marges à 95\u00a0%. Ils tiennent compte des poids éventuels et du plan de sondage que déclare la spécification."
method.oblique: "Les scores sur deux axes discriminants sont non corrélés, d’où leur tracé à angle droit. Dans les variables d’origine, ces axes ne sont pas perpendiculaires : les distances sur les cartes ne sont pas celles des données."
section.structure: "Ce qui va ensemble\u00a0: les axes"
section.axes:
  one: "Ce qui construit l’axe"
  other: "Ce qui construit chaque axe"
section.variables: "Les variables"
section.table: "Le tableau"
section.planes: "Les cartes"
section.planes.more: "Autres cartes"
structure.lead:
  one: "L’analyse retient une dimension, appelée axe : c’est un score qui va d’un profil au profil opposé."
  other: "L’analyse retient {count} dimensions, appelées axes. Chaque axe est un score qui va d’un profil au profil opposé, et le premier est le plus marqué."
fieldwork.answered: "{n} {subjects} ont répondu"
fieldwork.rows: "{n} {subjects}"
fieldwork.counted: "{n} au total"
fieldwork.weighted: "données pondérées"
fieldwork.compared: "comparaison avec {before}"
fieldwork.compared.long: "comparaison avec {before}, et évolution depuis {first}"
more.answers: "Tous les chiffres"
more.differences: "Qui se distingue"
more.changes: "Ce qui a changé"
more.group_changes: "Les évolutions par groupe"
more.trends: "Toutes les tendances"
more.structure: "Ce qui va ensemble"
more.themes: "Les thèmes"
more.classes: "Distinguer les classes"
more.segments: "Les segments"
more.data: "Le tableau entier"
more.cautions: "Mises en garde"
rule.past_horseshoe: "La règle du coude garde les axes qui précèdent le palier. Le dernier n’étant qu’un effet Guttman, le suivant est gardé aussi."
axes.lead: "Une contribution est la part de l’axe due à un élément, et son signe indique le côté de l’axe. Le cos² dit quelle part de l’élément l’axe représente."
axes.lead.correlation: "Chaque barre est la corrélation d’une variable avec les scores sur l’axe."
axes.lead.table: "Les contributions des lignes totalisent 100 %, de même que celles des colonnes."
map.stretched: "Les groupes sont tracés à l’échelle des modalités, donc plus loin du centre que ne l’est leur moyenne."
guide.blurred: "Les points ne sont placés qu’approximativement, pour que nul ne puisse y lire les données d’un individu."
chart.rounding: "Les écarts sont calculés avant arrondi."
method.hidden: "Passage omis ci-dessous, par souci de brièveté ou parce qu’il peut citer une réponse individuelle."
legend.groups.stretched: "Groupes"
