render.contents: Contents
render.continued: continued
render.page: "Page {page} of {pages}"
render.figure: "Figure\u00a0{number}"
render.table: "Table\u00a0{number}"
render.density: "Density (darker where there are more)"
render.unlabelled: {one: "{count} point is not labelled.", other: "{count} points are not labelled."}
render.unnamed: {one: "{count} variable is not named, for want of room.", other: "{count} variables are not named, for want of room."}
render.more_rows: {one: "{count} more row is in the workbook.", other: "{count} more rows are in the workbook."}
render.too_large: "This table is larger than a sheet can hold, and is cut short."
render.histogram: Histogram
render.enlarge: Enlarge
render.omitted: {one: "{count} row is not shown", other: "{count} rows are not shown"}
render.panels: {one: "{count} more chart is not shown.", other: "{count} more charts are not shown."}
render.on_page: ": page\u00a0"
render.no_workbook: {one: "{count} more row is not shown: a build in the “xlsx” format gives it.", other: "{count} more rows are not shown: a build in the “xlsx” format gives them."}
render.explore: Explore the answers
render.explorable: "This page can be explored: pick any question, and see how its answers vary"
render.choose_question: Question
render.choose_grouping: Shown by
render.choose_figure: Answer to follow
render.choose_followed: Group to follow
table.extract: "Extract of the results by group"
table.extract.note: "For want of room, this table is an extract, which favours the widest gaps. Variables shown: {shown} of {asked}. Groupings shown: {kept} of {groupings}. A build in the “xlsx” format gives the whole table."
