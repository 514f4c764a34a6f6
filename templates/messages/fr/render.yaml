render.contents: Sommaire
render.continued: suite
render.page: "Page {page} sur {pages}"
render.figure: "Figure\u00a0{number}"
render.table: "Tableau\u00a0{number}"
render.density: "Densité (d’autant plus foncée qu’elle est forte)"
render.unlabelled: {one: "{count} point n’est pas étiqueté.", other: "{count} points ne sont pas étiquetés."}
render.unnamed: {one: "Faute de place, {count} variable n’est pas nommée.", other: "Faute de place, {count} variables ne sont pas nommées."}
render.more_rows: {one: "Le classeur contient {count} ligne de plus.", other: "Le classeur contient {count} lignes de plus."}
render.too_large: "Ce tableau dépasse la capacité d’une feuille\u00a0: il est tronqué."
render.histogram: Histogramme
render.enlarge: Agrandir
render.omitted: {one: "{count} ligne n’est pas affichée", other: "{count} lignes ne sont pas affichées"}
render.panels: {one: "{count} autre graphique n’est pas affiché.", other: "{count} autres graphiques ne sont pas affichés."}
render.on_page: "\u00a0: page\u00a0"
render.no_workbook: {one: "{count} autre ligne n’est pas affichée\u00a0: l’export au format «\u00a0xlsx\u00a0» la fournit.", other: "{count} autres lignes ne sont pas affichées\u00a0: l’export au format «\u00a0xlsx\u00a0» les fournit."}
render.explore: Explorer les réponses
render.explorable: "Cette page est interactive\u00a0: choisissez une question et voyez comment ses réponses varient"
render.choose_question: Question
render.choose_grouping: Ventilée par
render.choose_figure: Réponse à suivre
render.choose_followed: Groupe à suivre
table.extract: "Extrait des résultats par groupe"
table.extract.note: "Faute de place, ce tableau est un extrait, qui privilégie les plus grands écarts. Variables affichées\u00a0: {shown} sur {asked}. Ventilations affichées\u00a0: {kept} sur {groupings}. L’export au format «\u00a0xlsx\u00a0» fournit le tableau entier."
