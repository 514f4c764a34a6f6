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
