# What was decided about the data files.
reading.stacked: "Les lignes des fichiers {files} ont été mises bout à bout, les colonnes étant appariées par leur nom."
reading.separator.semicolon: "Dans {files}, les cellules sont séparées par des points-virgules."
reading.separator.tab: "Dans {files}, les cellules sont séparées par des tabulations."
reading.separator.bar: "Dans {files}, les cellules sont séparées par des barres verticales."
reading.separator.other: "Dans {files}, les cellules sont séparées par {separator:quoted}."
reading.encoding: "Dans {files}, le texte a été lu avec l’encodage {encoding}."
reading.decimal_comma: "Dans {files}, le séparateur décimal est la virgule."
reading.sheet: "Dans {files}, c’est la feuille {sheet:quoted} qui a été lue."
reading.header_row: "Dans {files}, les noms des colonnes figurent à la ligne {line}\u00a0; les lignes précédentes ont été ignorées."
reading.footer: "Dans {files}, les notes placées sous le tableau ont été ignorées."
reading.empty_rows: "Dans {files}, les lignes vides ont été ignorées."
reading.repeated_header: "Dans {files}, les lignes qui répètent les noms des colonnes ont été ignorées."
reading.question_row: "Dans {files}, la ligne qui suit les noms de colonnes contient les questions, qui servent de libellés."
reading.second_row: "Dans {files}, la ligne qui suit les noms de colonnes ne fait que les décrire, et a été ignorée."
reading.two_rows: "Dans {files}, l’en-tête comporte une ligne de questions et une ligne d’items, qui ont été réunies."
reading.user_missing: "Dans {files}, les valeurs déclarées manquantes ont été traitées comme des cellules vides."
reading.lacking:
  one: "La colonne {columns:quoted} ne figure pas dans {files}\u00a0; elle y est considérée comme vide."
  other: "Les colonnes {columns:quoted} ne figurent pas dans {files}\u00a0; elles y sont considérées comme vides."
reading.spellings: "Dans {columns:quoted}, les réponses qui ne diffèrent que par la casse, la chasse, la forme d’un tiret ou d’une apostrophe, ou un point final ont été regroupées sous leur graphie la plus fréquente."
reading.text_among_codes: "La colonne {column:quoted} a été lue comme qualitative, et non comme numérique, car elle contient {value:quoted}."
reading.boxes:
  one: "La colonne {columns:quoted} a été lue comme une case à cocher\u00a0: une cellule vide signifie que la case n’est pas cochée."
  other: "Les colonnes {columns:quoted} ont été lues comme des cases à cocher\u00a0: une cellule vide signifie que la case n’est pas cochée."
reading.unticked:
  one: "Une ligne n’a aucune case cochée à la question {question:quoted}. Elle compte comme une non-réponse, et non comme un « non » à chaque option."
  other: "{count} lignes n’ont aucune case cochée à la question {question:quoted}. Elles comptent comme des non-réponses, et non comme un « non » à chaque option."
reading.options:
  one: "La question à choix multiples {column:quoted} compte une seule option, {options:quoted}."
  other: "La question à choix multiples {column:quoted} a été décomposée en {count} options\u00a0: {options:quoted}."
reading.new_options:
  one: "Une option de la question {column:quoted} ne figure pas dans la référence et a été écartée."
  other: "Dans la question {column:quoted}, {count} options ne figurent pas dans la référence et ont été écartées."
reading.unplaced: "Dans {column:quoted}, quelques réponses ne figurent pas sur l’échelle et n’ont pas reçu de score."
reading.unplaced_answers: "Pour donner un score à {answers:quoted} dans {column:quoted}, rattachez ces réponses à un point de l’échelle sous `answers`."
reading.rare_suspects: "Dans {column:quoted}, {values:quoted} est peut-être un code de non-réponse. Il est si rare que seule cette note le cite, et non le rapport."
reading.left_out.personal:
  one: "La colonne {columns:quoted} contient des données personnelles et a été écartée. Pour l’analyser, nommez-la en entier dans la spécification."
  other: "Les colonnes {columns:quoted} contiennent des données personnelles et ont été écartées. Pour en analyser une, nommez-la en entier dans la spécification."
reading.previews:
  one: "Dans {files}, une ligne est un aperçu, un test ou un envoi indésirable\u00a0; elle a été écartée."
  other: "Dans {files}, {count} lignes sont des aperçus, des tests ou des envois indésirables\u00a0; elles ont été écartées."
reading.tool_blanks: "Dans {files}, {codes:quoted}, que {tool} écrit en l’absence de réponse, a été lu comme une cellule vide."
reading.unused_weight: "Les résultats ne sont pas pondérés, alors que des poids de sondage figurent peut-être dans {columns:quoted}. Si c’est le cas, renseignez `dataset.weight`."
reading.rare_options: "Dans {column:quoted}, les options rarement citées ont été regroupées sous {other:quoted}."
reading.first: "{question} (premier choix)"
reading.level.other: "Autre"
reading.subtotal_columns:
  one: "La colonne {columns:quoted} est la somme d’autres colonnes\u00a0; elle a été écartée."
  other: "Les colonnes {columns:quoted} sont des sommes d’autres colonnes\u00a0; elles ont été écartées."
reading.ignored_text: "Dans {columns:quoted}, les cellules qui ne sont pas des nombres ont été lues comme vides."
reading.total_row:
  one: "La ligne {rows:quoted} est le total des autres\u00a0; elle a été écartée."
  other: "Les lignes {rows:quoted} sont des totaux\u00a0; elles ont été écartées."
reading.closing_total: "Dans {files}, la dernière ligne est le total ou la moyenne des autres\u00a0; elle a été écartée."
reading.total_column: "La colonne {column:quoted} est le total des autres\u00a0; elle a été écartée."
reading.left_out.empty:
  one: "La colonne {columns:quoted} est vide et a été écartée."
  other: "Les colonnes {columns:quoted} sont vides et ont été écartées."
reading.left_out.timestamp:
  one: "La colonne {columns:quoted} contient des dates ou des heures et a été écartée."
  other: "Les colonnes {columns:quoted} contiennent des dates ou des heures et ont été écartées."
reading.left_out.identifier:
  one: "La colonne {columns:quoted} identifie les lignes et a été écartée."
  other: "Les colonnes {columns:quoted} identifient les lignes et ont été écartées."
reading.left_out.free_text:
  one: "La colonne {columns:quoted} contient des identifiants ou du texte libre et a été écartée."
  other: "Les colonnes {columns:quoted} contiennent des identifiants ou du texte libre et ont été écartées."
reading.left_out.answers:
  one: "La colonne {columns:quoted} n’est pas numérique et a été écartée."
  other: "Les colonnes {columns:quoted} ne sont pas numériques et ont été écartées."
reading.left_out.paradata:
  one: "La colonne {columns:quoted} n’a pas de nom ou provient de l’outil d’enquête\u00a0; elle a été écartée."
  other: "Les colonnes {columns:quoted} n’ont pas de nom ou proviennent de l’outil d’enquête\u00a0; elles ont été écartées."
reading.left_out.absent:
  one: "La colonne {columns:quoted} ne figure pas dans tous les fichiers et a été écartée."
  other: "Les colonnes {columns:quoted} ne figurent pas dans tous les fichiers et ont été écartées."

# The answers of a multiple-choice option, and the two sides of a supplementary group.
reading.level.no: "Non"
reading.level.yes: "Oui"
reading.level.inside: "Dedans"
reading.level.outside: "Dehors"
