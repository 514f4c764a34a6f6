# La première page n'emploie ni « valeur propre », ni « inertie », ni « cos² », ni « valeur-test », et n'affirme aucune cause.
axis.named.first: "Les {subjects} diffèrent avant tout par {name}."
axis.named.later: "Les {subjects} diffèrent aussi par {name}."
axis.opposes: "{divide} oppose {positive} à {negative}."
axis.level: "{divide} sépare les valeurs élevées des valeurs faibles pour {variables}."
axis.rise: {one: "{variables} augmente quand on se place {towards}.", other: "{variables} augmentent ensemble quand on se place {towards}."}
axis.fall: {one: "{variables} varie en sens inverse.", other: "{variables} varient en sens inverse."}
axis.gather: {one: "{towards}, on trouve {items}.", other: "{towards}, on trouve ensemble {items}."}
axis.rows_opposed: "Pour {variable}, {divide} oppose {positive} à {negative}."
axis.answers: "{divide} oppose les réponses {first:quoted} aux réponses {second:quoted}, surtout pour {questions}."
axis.variables.first: "Les {subjects} diffèrent avant tout sur {variables}."
axis.variables.later: "Les {subjects} diffèrent aussi sur {variables}."
axis.trade_off: "{divide} : les {subjects} aux valeurs élevées pour {higher} tendent à en avoir de faibles pour {lower}."
axis.intensity: "{divide} oppose ceux qui choisissent les extrémités de l’échelle, dans un sens ou dans l’autre, à ceux qui en choisissent le milieu."
table.ends: "Dans le groupe {row}, {here:percent} relèvent de {column}, contre {there:percent} dans le groupe {other}."
classes.apart: "{divide} sépare {first:quoted} de {second:quoted}."
classes.named: "{first:quoted} et {second:quoted} diffèrent par {name}."
classes.alone: "{divide} sépare {first:quoted} des autres classes."
classes.range: "{divide} range les classes de {first:quoted} à {second:quoted}."

group.both: "En moyenne, {first:quoted} se situe {towards}, et {second:quoted} de l’autre côté."
group.one: "En moyenne, {first:quoted} se situe {towards}."
group.numeric: "Sa corrélation avec {divide} est de {r:fixed}, sur une échelle de 0 (aucun lien) à 1 (lien parfait)."
group.mean: "{element} vaut en moyenne {here} dans le groupe {first:quoted}, contre {there} dans le groupe {second:quoted}."
group.answer: "Dans le groupe {first:quoted}, {here:percent} répondent {element}, contre {there:percent} dans le groupe {second:quoted}."
group.share: "Dans le groupe {first:quoted}, {element} représente {here:percent}, contre {there:percent} dans le groupe {second:quoted}."
group.mean.overall: "{element} vaut en moyenne {here} dans le groupe {first:quoted}, contre {there} dans l’ensemble."
group.answer.overall: "Dans le groupe {first:quoted}, {here:percent} répondent {element}, contre {there:percent} dans l’ensemble."
group.share.overall: "Dans le groupe {first:quoted}, {element} représente {here:percent}, contre {there:percent} dans l’ensemble."
group.none: {one: "{variables} n’a pas de lien décelable avec la position sur la carte.", other: "{variables} n’ont pas de lien décelable avec la position sur la carte."}
group.none.detail: Compte tenu du nombre de groupes testés, les écarts ne dépassent pas ce que donnerait le hasard.
group.leans: "Selon {variable}, le groupe {first:quoted} penche vers {end}."
group.higher: "{variable} prend des valeurs plus élevées vers {end}."
group.higher.slight: "{variable} prend des valeurs un peu plus élevées vers {end}."
group.clearest: "Sur {count} groupes, ce sont les deux qui ressortent le plus sur {divide}."
group.answer.more: "Selon {variable}, le groupe {first:quoted} répond plus souvent {element}."
group.answer.less: "Selon {variable}, le groupe {first:quoted} répond moins souvent {element}."
group.share.more: "Selon {variable}, on rencontre plus souvent {element} dans le groupe {first:quoted}."
group.share.less: "Selon {variable}, on rencontre moins souvent {element} dans le groupe {first:quoted}."
group.mean.more: "Selon {variable}, le groupe {first:quoted} a des valeurs plus élevées pour {element}."
group.mean.less: "Selon {variable}, le groupe {first:quoted} a des valeurs plus faibles pour {element}."
group.slight: "Le lien avec {divide} est léger."

segments.natural: "Les {subjects} forment {count} segments distincts."
segments.cut: "On peut répartir les {subjects} en {count} segments, sans frontière toujours nette."
segments.partly: "On peut répartir les {subjects} en {count} segments, dont certains sans frontière nette."
segments.largest: "Le plus grand en réunit {share:percent}."
segments.mean: "Dans le segment {segment} ({share:percent} du total), {element} vaut en moyenne {here}, contre {there} dans l’ensemble."
segments.answer: "Dans le segment {segment} ({share:percent} du total), {here:percent} répondent {element}, contre {there:percent} dans l’ensemble."
segments.share: "Dans le segment {segment} ({share:percent} du total), {element} représente {here:percent}, contre {there:percent} dans l’ensemble."
segments.more: Le rapport décrit chacun d’eux.

cell.over: "La catégorie {column} est plus fréquente qu’ailleurs dans le groupe {row}."
cell.under: "La catégorie {column} est moins fréquente qu’ailleurs dans le groupe {row}."
cell.figures: "Dans le groupe {row}, {here:percent} relèvent de {column}, contre {there:percent} dans l’ensemble."
link.strong: "Le lien entre {rows} et {columns} est fort."
link.moderate: "Le lien entre {rows} et {columns} est modéré."
link.weak: "Le lien entre {rows} et {columns} est faible, mais n’est pas dû au hasard."
link.size: "La force du lien est de {v:fixed}, sur une échelle de 0 (aucun lien) à 1 (lien parfait)."
link.rising: Plus l’une augmente, plus l’autre tend à augmenter.
link.falling: Plus l’une augmente, plus l’autre tend à diminuer.

accuracy.headline: "Les variables prédisent correctement {variable} pour {share:percent} des {subjects}."
accuracy.useless: "Les variables ne prédisent correctement {variable} que pour {share:percent} des {subjects}, ce qui ne vaut pas mieux que de deviner."
accuracy.guess: "En choisissant toujours la classe la plus nombreuse, on aurait raison dans {share:percent} des cas."
accuracy.leave_one_out: "Chaque cas a été testé avec une règle construite sans lui : de nouveaux cas devraient faire à peu près aussi bien."
accuracy.holdout: La règle a été jugée sur une partie des données qui n’a pas servi à la construire.
accuracy.training: "La règle a été jugée sur les données qui ont servi à la construire : il faut s’attendre à un peu moins sur de nouvelles données."
accuracy.confused: "L’erreur la plus fréquente est de prendre {first:quoted} pour {second:quoted}."
accuracy.confused.detail: "Elle touche {share:percent} de la classe {first:quoted}."

dominant.headline: {one: "{rows} s’écarte nettement de tout le reste.", other: "{rows} s’écartent nettement de tout le reste."}
dominant.kept:
  one: Cet individu est conservé dans l’analyse, et déforme la carte et les moyennes.
  other: Ces individus sont conservés dans l’analyse, et déforment la carte et les moyennes.
dominant.aside:
  one: "Cet individu a été mis à part : les autres constats décrivent le reste."
  other: "Ces individus ont été mis à part : les autres constats décrivent le reste."

pair.headline: "{first} et {second} forment la paire la plus étroitement liée."
pair.together: "Leurs valeurs augmentent ensemble, avec une corrélation de {r:fixed}, 1 marquant un lien parfait."
pair.opposed: "Leurs valeurs varient en sens inverse, avec une corrélation de {r:fixed}, −1 marquant un lien parfait."
pair.only: "Il existe un lien entre {first} et {second}."
common.headline: "La réponse la plus partagée est {element}."
common.detail: "Elle est donnée par {share:percent} des {subjects} ayant répondu."
weight.dominant: Un seul clivage résume l’essentiel.
weight.partial: Aucun clivage ne résume tout à lui seul.
weight.links: "Le principal rend compte de {share:percent} des liens entre les réponses."
weight.differences: "Le principal rend compte de {share:percent} des différences entre les {subjects}."

nothing.headline: Il n’y a aucune structure à interpréter.
nothing.variables: "Les variables ne sont pas plus liées que ne le voudrait le hasard : une carte ne montrerait que du bruit."
nothing.table: "Les lignes ne diffèrent pas plus que ne le voudrait le hasard : une carte ne montrerait que du bruit."
nothing.classes: "Les classes ne diffèrent pas plus que ne le voudrait le hasard : aucune règle ne peut les distinguer de façon fiable."
nothing.passive: "Toutes les modalités sont passives : il ne reste rien pour construire une carte."
nothing.caveat: Un lien faible peut exister sans que cet échantillon suffise à le montrer.
nothing.skewed.headline: Aucune structure n’apparaît dans les valeurs telles quelles.
nothing.skewed:
  one: "Mais {variables} compte quelques valeurs extrêmes, qui peuvent cacher un vrai lien à cette méthode."
  other: "Mais {variables} comptent quelques valeurs extrêmes, qui peuvent cacher un vrai lien à cette méthode."
nothing.skewed.advice: Avant de conclure à l’absence de lien, analysez leurs logarithmes, ou découpez-les en classes.

change.headline: "De {before} à {after}, les plus fortes évolutions portent sur {variables}."
change.headline.positions: "Le tableau d’ensemble a bougé entre {before} et {after}, sans évolution décelable sur un point précis."
change.headline.none: "Aucune évolution n’est décelable entre {before} et {after}."
change.headline.none.partly: "Là où {before} et {after} sont comparables, aucune évolution n’est décelable."
change.headline.incomparable: "On ne peut pas comparer {after} à {before}."
change.none: Tous les écarts sont assez faibles pour tenir au seul tirage d’un nouvel échantillon.
change.whole: "L’ensemble des {subjects} s’est déplacé de {size:fixed} (à {margin:fixed} près) vers {end}."
change.group: "Le groupe {group:quoted} s’est déplacé de {size:fixed} (à {margin:fixed} près) vers {end}."
change.segment.up: "Le segment {segment} est monté de {before:percent} à {after:percent} (à {margin} points près)."
change.segment.down: "Le segment {segment} est descendu de {before:percent} à {after:percent} (à {margin} points près)."
change.not_compared:
  one: "Les modalités diffèrent entre {before} et {after} pour {variables} : ces vagues ne sont comparées ni sur cette variable ni sur la carte."
  other: "Les modalités diffèrent entre {before} et {after} pour {variables} : ces vagues ne sont comparées ni sur ces variables ni sur la carte."

split.leans: "{value:quoted} penche vers {end}."
split.leans.detail: "Sur {divide}, ce groupe se situe plus loin de ce côté que l’ensemble, au-delà de ce que donnerait le hasard."
split.more: "On rencontre ici plus souvent {element}."
split.less: "On rencontre ici moins souvent {element}."
split.higher: "Les valeurs sont ici plus élevées pour {element}."
split.lower: "Les valeurs sont ici plus faibles pour {element}."
split.mean: "La moyenne est de {here} pour {value:quoted}, contre {there} dans l’ensemble."
split.share: "Sa part est de {here:percent} pour {value:quoted}, contre {there:percent} dans l’ensemble."
split.same: "{value:quoted} ne se distingue pas de l’ensemble de façon décelable."
split.same.detail: Tous les écarts sont assez faibles pour tenir à l’échantillonnage.
split.verdict: Seuls sont cités les écarts qui dépassent ce que donnerait le hasard. Ils décrivent des liens, non des causes.
split.verdict.small: "Ce groupe est petit : de vrais écarts peuvent passer inaperçus."

verdict.label: Fiabilité des résultats
verdict.solid: Les constats sont solides.
verdict.care: Ces constats sont à lire avec prudence.
verdict.doubt: Lisez les mises en garde avant d’agir.
verdict.nothing: Ne tirez de ces données aucune conclusion sur une structure.
verdict.no_structure: Les chiffres de chaque variable, dans la partie sur les données, restent valables.
verdict.stable:
  one: Un autre échantillon de cette taille montrerait le même clivage principal.
  other: Un autre échantillon de cette taille montrerait les deux mêmes clivages.
verdict.fair:
  one: Un autre échantillon de cette taille montrerait un clivage principal voisin, à quelques détails près.
  other: Un autre échantillon de cette taille montrerait des clivages voisins, à quelques détails près.
verdict.second_unstable: Le clivage principal devrait se retrouver dans un autre échantillon, mais le second pourrait être différent.
verdict.plane_holds: La carte dans son ensemble devrait se retrouver dans un autre échantillon, mais ses deux directions pourraient s’échanger ou se mêler.
verdict.first_unstable: "Cet échantillon ne fixe pas nettement les clivages : un autre pourrait les mêler ou changer leur ordre."
verdict.small: "L’échantillon est petit : tous les chiffres sont approximatifs."
verdict.no_cause: Les constats montrent ce qui va ensemble, sans en donner la cause.
verdict.dominant_row: Quelques individus atypiques pèsent lourd sur la carte.
verdict.dominant_variable: Une variable fait presque à elle seule le clivage principal.
verdict.rare_category: Une modalité rare pèse lourd sur la carte.
verdict.redundant_variables: Certaines variables en répètent d’autres, et comptent donc double.
verdict.looks_missing: Certaines valeurs ressemblent à des codes de non-réponse et ont été prises telles quelles.
verdict.low_expected_counts: Beaucoup de cases ont de très petits effectifs.
verdict.small_group: Une vague était trop petite pour être publiée.
verdict.ill_conditioned: "Certaines variables en répètent presque d’autres : le rôle de chacune est incertain."
verdict.perfect_separation: Les classes se séparent parfaitement, ce qui signifie souvent qu’une variable trahit la réponse.
verdict.new_category: Les réponses proposées ne sont pas les mêmes à chaque vague.
verdict.axis_drift: La dernière vague ne suit plus la structure sur laquelle la carte a été dressée.
verdict.response_shift: La part de non-réponses a changé entre les deux dernières vagues.
verdict.weak_rule: Les différences entre les classes sont réelles, mais trop faibles pour classer qui que ce soit.
verdict.intensity: Le clivage principal reflète peut-être la façon d’utiliser une échelle plus que les opinions.
dated.wave: "Vague {wave} : {text:sentence}"
dated.all: "Toutes vagues réunies : {text:sentence}"
dated.baseline: "Vagues antérieures : {text:sentence}"
ranking.headline: "C’est pour {question} que la réponse {answer:quoted} revient le plus."
ranking.item: "{question} ({share:percent})"
ranking.detail: "Elle est la plus fréquente pour {most}, et la plus rare pour {least}."
level.answer: "La réponse {answer} est la plus fréquente pour {first:quoted}, et la plus rare pour {last:quoted}."
level.option: "{first:quoted} est l’option la plus cochée, et {last:quoted} la moins cochée."
level.nps: "Le Net Promoter Score est le plus élevé pour {first:quoted}, et le plus bas pour {last:quoted}."
gap.between: "{first:quoted} et {second:quoted} diffèrent surtout sur {question:quoted}."
gap.alone: "Le groupe {first:quoted} se distingue surtout sur {question:quoted}."
change.up: "{what} a augmenté, de {before:percent} à {after:percent}."
change.down: "{what} a baissé, de {before:percent} à {after:percent}."
change.group.up: "Dans le groupe {group:quoted}, {what} a augmenté, de {before:percent} à {after:percent}."
change.group.down: "Dans le groupe {group:quoted}, {what} a baissé, de {before:percent} à {after:percent}."
change.not_asked:
  one: "La question {variables} n’a pas été posée à la fois en {before} et en {after}\u00a0: elle n’est pas comparée."
  other: "Les questions {variables} n’ont pas été posées à la fois en {before} et en {after}\u00a0: elles ne sont pas comparées."
