severity.serious: Important
severity.warning: Attention
severity.info: Remarque

title.no_structure: Aucune structure à interpréter
flag.no_structure.variables: "Le test ne rejette pas l’indépendance des variables (probabilité critique : {p:p})."
flag.no_structure.table: "Le test du χ² ne rejette pas l’indépendance des lignes et des colonnes (probabilité critique : {p:p})."
flag.no_structure.classes: "Le test de Wilks ne rejette pas l’égalité des moyennes des classes (probabilité critique : {p:p})."
flag.no_structure.passive: "Toutes les modalités sont passives : il n’y a donc aucun axe. Vérifiez « passive » et « rare » dans la spécification."
flag.no_structure.advice: "Les axes ne décriraient que du bruit : aucun n’est interprété. Recueillez plus de données, ou choisissez d’autres variables."

title.dominant_row: Des individus dominent un axe
flag.dominant_row:
  one: "{rows} pèse sur les axes bien plus que le hasard ne le permettrait."
  other: "{rows} pèsent sur les axes bien plus que le hasard ne le permettrait."
flag.dominant_row.size: "{row} contribue pour {share:percent} à l’axe {axis}."
flag.dominant_row.advice:
  one: "Vérifiez ses valeurs. Si elles sont justes, « supplementary: {{rows: dominant}} » dans la spécification montre ce que disent les autres individus."
  other: "Vérifiez leurs valeurs. Si elles sont justes, « supplementary: {{rows: dominant}} » dans la spécification montre ce que disent les autres individus."
aside.heading: Sans les individus dominants.
aside.rows: {one: "{rows} dominait une première analyse.", other: "{rows} dominaient une première analyse."}
aside.done:
  one: Comme le demande la spécification, l’analyse a été refaite sans cet individu, projeté ensuite en supplémentaire.
  other: Comme le demande la spécification, l’analyse a été refaite sans ces individus, projetés ensuite en supplémentaires.
aside.same: "L’ancien axe {axis} se retrouve dans l’axe {match} (corrélation de {r:fixed}), et sa part passe de {before:percent} à {after:percent}."
aside.gone: "L’ancien axe {axis} ({before:percent}) n’a pas de proche équivalent : au mieux une corrélation de {r:fixed}, avec l’axe {match}."

title.dominant_variable: "Un axe dû à une seule variable"
flag.dominant_variable: "{variable} contribue pour {share:percent} à l’axe {axis}."
flag.dominant_variable.advice: Un tel axe se lit comme cette variable, non comme une structure commune à plusieurs. Si ce n’est pas voulu, vérifiez son échelle ou mettez-la en supplémentaire.

title.rare_category: Modalités rares
flag.rare.passive:
  one: "La modalité {answers} est si rare qu’elle a été rendue passive : elle est projetée sur les axes sans les construire."
  other: "Les modalités {answers} sont si rares qu’elles ont été rendues passives : elles sont projetées sur les axes sans les construire."
flag.rare.passive.advice: De telles positions reposent sur peu de personnes. Pour qu’elles comptent, regroupez-les avec une modalité voisine sous « answers », ou abaissez « rare ».
flag.rare.drives: "La modalité {answer} ne représente que {share:percent} de l’échantillon, mais contribue pour {contribution:percent} à l’axe {axis}."
flag.rare.drives.advice: Un tel axe décrit un petit groupe. Regroupez la modalité avec une voisine sous « answers », ou relevez « rare ».

title.poorly_represented: Points mal représentés sur la carte principale
flag.poorly_represented:
  one: "À eux deux, les axes 1 et 2 montrent moins de {share:percent} de ce qui distingue {points}."
  other: "À eux deux, les axes 1 et 2 montrent moins de {share:percent} de ce qui distingue chacun de ces points : {points}."
flag.poorly_represented.line:
  one: "L’axe montre moins de {share:percent} de ce qui distingue {points}."
  other: "L’axe montre moins de {share:percent} de ce qui distingue chacun de ces points : {points}."
flag.poorly_represented.advice:
  one: "N’y interprétez pas sa position ; reportez-vous aux tableaux."
  other: "N’y interprétez pas leur position ; reportez-vous aux tableaux."

title.size_effect: Un effet taille
flag.size_effect: Toutes les variables augmentent le long de l’axe 1, qui mesure donc une taille ou un niveau d’ensemble.
flag.size_effect.advice: Les différences de forme ou de profil se lisent sur les axes suivants.

title.horseshoe: Un effet Guttman
flag.horseshoe:
  one: "L’axe {axis} reflète surtout la courbure de l’axe {axes} : il oppose les deux extrémités de cet axe à son centre (effet Guttman)."
  other: "L’axe {axis} reflète surtout la courbure des axes {axes} : il y oppose positions tranchées et positions modérées (effet Guttman)."
flag.horseshoe.advice: "Un tel axe n’est pas une tendance à part : ne le lisez qu’avec ceux dont il découle."

title.unstable_axis: Des axes qu’un autre échantillon pourrait changer
flag.unstable_axis:
  one: "Cet échantillon ne distingue pas nettement l’axe {axes} de ses voisins, ou du bruit."
  other: "Cet échantillon ne distingue pas nettement les axes {axes} de leurs voisins, ou du bruit."
flag.unstable_axis.advice: Un autre échantillon pourrait les échanger ou les mêler. Lisez ensemble les axes voisins, et ne fondez pas une décision sur un seul d’entre eux.

title.redundant_variables: Des variables en répètent d’autres
flag.redundant: "Parmi {variables}, une variable au moins est une copie ou une combinaison exacte des autres."
flag.redundant.advice: Ce qu’elles mesurent compte plusieurs fois dans les axes. Retirez les doublons, ou mettez-les en supplémentaires.
flag.redundant.reduced: "Les doublons n’apportent rien et ont été retirés du calcul. Ils se partagent leurs coefficients : ne les lisez pas un à un."

title.constant_variable: Variables constantes
flag.constant:
  one: "La variable {variables} ne varie pas parmi les individus analysés, et a été écartée."
  other: "Les variables {variables} ne varient pas parmi les individus analysés, et ont été écartées."
flag.constant.advice: {one: "Si elle devait varier, vérifiez le fichier.", other: "Si elles devaient varier, vérifiez le fichier."}

title.missing_values: Valeurs manquantes
flag.missing:
  one: "{variable} manque pour {share:percent} de l’échantillon."
  other: "Des valeurs manquent dans {count} variables ; la plus touchée est {variable}, pour {share:percent} de l’échantillon."
flag.missing.mean: Chaque valeur manquante a été remplacée par la moyenne de sa variable, ce qui rapproche l’individu du centre et affaiblit un peu les liens.
flag.missing.iterative: Chaque valeur manquante a été estimée d’après le reste de sa ligne, ce qui fait paraître les liens un peu plus sûrs qu’ils ne le sont.
flag.missing.passive: "Les non-réponses sont passives : une ligne qui en compte beaucoup se trouve près du centre et, si elles sont répandues, elles peuvent former un axe à elles seules."
flag.missing.observed: "Les non-réponses ne forment aucun axe. Chaque lien repose sur ceux qui ont répondu aux deux questions, et chaque individu est placé d’après les réponses qu’il a données."
flag.missing.unlinked:
  one: "Trop peu ont répondu à la fois à {first} et à {second} : leur lien a été déduit de leurs liens avec les autres questions."
  other: "{count} paires de questions, comme {first} et {second}, ont trop peu de répondants communs : leurs liens ont été déduits de leurs liens avec les autres questions."
flag.missing.unasked:
  one: "La question {variables} n’a pas été posée aux individus qui fixent les axes, et n’y joue donc aucun rôle."
  other: "Les questions {variables} n’ont pas été posées aux individus qui fixent les axes, et n’y jouent donc aucun rôle."
flag.missing.unanswered:
  one: Une ligne n’a de réponse utilisable à aucune des questions, et ne figure pas sur la carte.
  other: "{count} lignes n’ont de réponse utilisable à aucune des questions, et ne figurent pas sur la carte."
flag.missing.unanswered.counted:
  one: Une ligne du fichier n’a aucune réponse utilisable, et ne figure pas sur la carte, non plus que les cas qu’elle représente.
  other: "{count} lignes du fichier n’ont aucune réponse utilisable, et ne figurent pas sur la carte, non plus que les cas qu’elles représentent."
flag.missing.crossed:
  one: Une ligne n’a pas de réponse à l’une des deux questions, et a été écartée.
  other: "{count} lignes n’ont pas de réponse à l’une des deux questions, et ont été écartées."
flag.missing.crossed.counted:
  one: Une ligne du fichier n’a pas de réponse à l’une des deux questions, et a été écartée avec tous les cas qu’elle représente.
  other: "{count} lignes du fichier n’ont pas de réponse à l’une des deux questions, et ont été écartées avec tous les cas qu’elles représentent."
flag.missing.category: "La non-réponse compte comme une modalité à part entière : un axe peut donc se borner à isoler les non-répondants."
flag.missing.dropped:
  one: Une ligne incomplète a été écartée.
  other: "{count} lignes incomplètes ont été écartées."
flag.missing.dropped.counted:
  one: "Une ligne incomplète du fichier a été écartée, avec tous les cas qu’elle représente."
  other: "{count} lignes incomplètes du fichier ont été écartées, avec tous les cas qu’elles représentent."
flag.missing.advice: Si les lignes incomplètes diffèrent des autres, les constats les décrivent moins bien. La clé « missing » de la spécification offre d’autres traitements.

title.looks_missing: Des valeurs signifient peut-être « non-réponse »
flag.looks_missing:
  one: "Dans {variable}, {values:quoted} ressemble à un code de valeur manquante."
  other: "Dans {variable}, {values:quoted} ressemblent à des codes de valeur manquante."
flag.looks_missing.more: {one: "Une autre variable contient de telles valeurs.", other: "{count} autres variables contiennent de telles valeurs."}
flag.looks_missing.advice: Ces valeurs ont été prises telles quelles. Si elles signifient « non-réponse », déclarez-les sous « missing_codes ».

title.low_expected_counts: Des effectifs trop faibles pour le test du χ²
flag.low_expected: "Sous l’hypothèse d’indépendance, {share:percent} des cases auraient un effectif inférieur à 5, et la plus petite {lowest:fixed1}."
flag.low_expected.advice: La probabilité critique du test est peu fiable, et de petites lignes ou colonnes peuvent être excentrées par hasard. Regroupez-les avec leurs voisines.

title.small_group: Des groupes trop petits pour être publiés
flag.small: "Pour protéger les personnes, aucun chiffre ne repose sur moins de {size} d’entre elles, et aucun ne peut se déduire des autres pour un si petit nombre."
flag.small.pooled: "Pour {variable}, les modalités {categories:quoted} ont été regroupées."
flag.small.withheld: "Rien n’est publié pour {variable}."
flag.small.segments:
  one: Un petit segment a été fondu dans ses voisins.
  other: "{count} petits segments ont été fondus dans leurs voisins."
flag.small.waves: {one: "La vague {values:quoted} n’est pas publiée.", other: "Les vagues {values:quoted} ne sont pas publiées."}
flag.small.splits: {one: "{values:quoted} n’a pas de rapport à part.", other: "{values:quoted} n’ont pas de rapport à part."}
flag.small.advice: "Regrouper les petites catégories avec une voisine, sous «\u00a0answers\u00a0», rétablit les chiffres et les rapports. Si les lignes ne sont pas des personnes, indiquez «\u00a0min_group: 0\u00a0»."

title.ill_conditioned: Des variables en répètent presque d’autres
flag.ill_conditioned: "Le conditionnement de la matrice des corrélations vaut {condition}, au-delà de la limite de {limit}."
flag.ill_conditioned.ridge: La plus petite régularisation ridge qui respecte la limite a été ajoutée, ce qui conserve toutes les directions.
flag.ill_conditioned.pca:
  one: Une direction faible a été écartée, et c’était peut-être celle qui sépare les classes.
  other: "{count} directions faibles ont été écartées, dont peut-être celle qui sépare les classes."
flag.ill_conditioned.advice: Ne lisez pas les coefficients un à un. Retirer les quasi-doublons les rendrait plus stables.

title.perfect_separation: Une séparation parfaite
flag.perfect:
  one: "Sur l’axe {axes}, tous les individus d’une même classe ont la même coordonnée."
  other: "Sur les axes {axes}, tous les individus d’une même classe ont la même coordonnée."
flag.perfect.column: {one: "La variable {variables} y suffit.", other: "Chacune des variables {variables} y suffit."}
flag.perfect.advice: Vérifiez qu’aucune variable n’est déduite de la classe. L’échelle d’un tel axe est arbitraire.

title.new_category: "De nouvelles modalités"
flag.new:
  one: "Pour {question}, la modalité {answers:quoted} apparaît dans {waves} mais pas dans la référence."
  other: "Pour {question}, les modalités {answers:quoted} apparaissent dans {waves} mais pas dans la référence."
flag.new.advice: Une telle réponse n’a pas de place sur les axes, où elle compte comme une non-réponse. Si seul le libellé a changé, rattachez-la à l’ancien sous « answers ».
flag.new.previous:
  one: "Pour {question}, la modalité {answers:quoted} apparaît dans {waves} mais pas dans la vague précédente."
  other: "Pour {question}, les modalités {answers:quoted} apparaissent dans {waves} mais pas dans la vague précédente."
flag.new.previous.advice: "S’il ne s’agit que d’un nouveau libellé, ramenez-le à l’ancien sous « answers »."
title.vanished_category: Des modalités ont disparu
flag.vanished:
  one: "Pour {question}, la modalité {answers:quoted} de la référence manque dans {waves}."
  other: "Pour {question}, les modalités {answers:quoted} de la référence manquent dans {waves}."
flag.vanished.advice: Vérifiez si le questionnaire a changé. Si oui, regroupez des modalités sous « answers » pour que toutes les vagues aient les mêmes, ou renouvelez la référence.
flag.vanished.previous:
  one: "Pour {question}, la modalité {answers:quoted} de la vague précédente manque dans {waves}."
  other: "Pour {question}, les modalités {answers:quoted} de la vague précédente manquent dans {waves}."
flag.vanished.previous.advice: "Vérifiez si le questionnaire a changé. Si oui, regroupez des modalités sous « answers » pour que toutes les vagues aient les mêmes."
flag.renamed: "{new:quoted} est peut-être le nouveau libellé de {old:quoted} ; dans ce cas, cette ligne de la spécification y remédie : {line}."
flag.mismatch.more: {one: "Une autre question est concernée.", other: "{count} autres questions sont concernées."}

title.axis_drift: La structure a dérivé
flag.drift:
  one: "Analysée seule, la vague {wave} ne montre plus l’axe {axes} : le plus proche n’a avec lui qu’une corrélation de {r:fixed}."
  other: "Analysée seule, la vague {wave} ne montre plus les axes {axes} : la moins bonne correspondance n’a qu’une corrélation de {r:fixed}."
flag.drift.lost: "Analysée seule, la vague {wave} ne montre plus aucune structure."
flag.drift.advice: "Les évolutions question par question restent valables, mais la carte ne résume plus bien cette vague. Vérifiez les données, puis renouvelez la référence sur une vague récente."

title.response_shift: La part de non-réponses a changé
flag.response_shift:
  one: "Pour {variable}, les non-réponses sont passées de {before:percent} à {after:percent} entre les deux dernières vagues."
  other: "Les non-réponses ont nettement changé pour {count} variables entre les deux dernières vagues, surtout pour {variable} : de {before:percent} à {after:percent}."
flag.response_shift.advice: Les deux vagues ne reposent pas sur les mêmes réponses, si bien qu’un déplacement sur la carte peut venir des non-réponses. Vérifiez si les filtres ou la collecte ont changé.

table.blanks: {one: "Une case vide a été lue comme un 0.", other: "{count} cases vides ont été lues comme des 0."}
table.not_whole: Certaines cases ne sont pas des nombres entiers. Le test du χ² et les marges les prennent pour des effectifs, et n’ont aucun sens sinon.
table.empty_rows: {one: "La ligne {names:quoted} est vide et a été écartée.", other: "Les lignes {names:quoted} sont vides et ont été écartées."}
table.empty_columns: {one: "La colonne {names:quoted} est vide et a été écartée.", other: "Les colonnes {names:quoted} sont vides et ont été écartées."}
disclosure.other:
  one: "Dans {column:quoted}, {answers:quoted} est trop rare pour être nommé et figure sous {other:quoted}. Pour le nommer, citez-le sous «\u00a0answers\u00a0»."
  other: "Dans {column:quoted}, {answers:quoted} sont trop rares pour être nommés et figurent sous {other:quoted}. Pour les nommer ou les regrouper, citez-les sous «\u00a0answers\u00a0»."
disclosure.write_ins: "Les réponses données par moins de {size} personnes, et que la spécification ne cite pas, figurent sous {other:quoted}."
flag.small.hidden: "Pour {variable}, les chiffres de {categories:quoted} sont retirés, en tout ou en partie."
flag.small.axes: "Sur les axes, les réponses rares à {variables} partagent la place d’une autre réponse."
table.base.shares: "Les cases ont été lues comme des proportions de {base} répondants. Les axes et le test du χ² portent sur les citations qu’elles représentent."
table.base.percentages: "Les cases ont été lues comme des pourcentages de {base} répondants. Les axes et le test du χ² portent sur les citations qu’elles représentent."
table.base.ticks: "Les cases ont été lues comme des nombres de citations faites par {base} répondants. S’il s’agit de pourcentages, donnez aux colonnes l’unité « % »."
table.respondent_shares: La part des répondants qui cochent chaque case
table.correlations.pairwise: "Chaque corrélation repose sur les individus qui ont répondu aux deux questions, et a pu être ajustée pour s’accorder avec les autres."
column.respondents_share: Part des répondants
column.expected_share: Attendu
ticks.subjects: citations
data.left_out.unanswered:
  one: "Une ligne n’a pas assez de réponses pour être placée, et a été écartée des axes."
  other: "{count} n’ont pas assez de réponses pour être placées, et ont été écartées des axes."

title.nonresponse_axis: "Un axe qui reflète la non-réponse"
flag.nonresponse: "L’axe {axis} distingue surtout répondants et non-répondants : la répartition des non-réponses en explique {share:percent}."
flag.nonresponse.advice.treatment: N’y lisez pas une différence d’opinion. Retirez « missing » de la spécification pour que les non-réponses ne forment aucun axe.
flag.nonresponse.advice.baseline: N’y lisez pas une différence d’opinion. Repartez d’une nouvelle référence, sans « baseline » ni « missing », pour que les non-réponses ne forment aucun axe.
flag.nonresponse.advice.observed: Les personnes interrogées diffèrent nettement des autres. Si une question filtre est active, rendez-la supplémentaire, ou ne gardez avec « where » que les personnes qu’elle retient.
verdict.nonresponse_axis: "Une partie de la tendance montre qui a répondu, plus que ce que chacun pense."

title.straight_lining: La même réponse partout
flag.straight: "{n} répondants donnent une seule et même réponse tout au long d’une série de {questions} questions, et contribuent pour {share:percent} à l’axe {axis}."
flag.straight.advice: "C’est ainsi que l’on répond sans lire les questions, et des questions sans rapport en paraissent liées. Ce peut aussi être un avis tranché. Vérifiez ces lignes, et écartez celles qui ont été bâclées."
verdict.straight_lining: "Beaucoup ont donné la même réponse à toutes les questions, ce qui exagère les liens entre elles."

title.extreme_weights: Quelques lignes portent une grande part du poids
flag.heavy:
  one: "Une seule ligne porte {share:percent} du poids."
  other: "{count} lignes, qui pèsent chacune au moins cinq fois la moyenne, portent {share:percent} du poids."
flag.heavy.advice: Tous les chiffres dépendent de ces réponses, et les marges peuvent être trop étroites. Vérifiez les poids et, s’ils sont justes, plafonnez-les.
verdict.extreme_weights: "Quelques cas ont un poids très élevé, et pèsent sur tous les chiffres."
flag.looks_missing.rare: "Dans {variable}, quelques lignes ont ce qui ressemble à un code de valeur manquante."
flag.dropped:
  one: "La dernière vague n’a aucune réponse à {variables}. Si sa colonne a été renommée, rendez-lui son ancien nom."
  other: "La dernière vague n’a aucune réponse à {variables}. Si leurs colonnes ont été renommées, rendez-leur leurs anciens noms."
flag.dominant_row.size.before: "Avant sa mise à l’écart, {row} contribuait pour {share:percent} à l’ancien axe {axis}."
