render.contents: Contents
render.continued: continued
render.page: "Page {page} of {pages}"
render.figure: "Figure\u00a0{number}"
render.table: "Table\u00a0{number}"
render.density: "Density (darker where there are more)"
render.unlabelled: {one: "{count} point is not labelled.", other: "{count} points are not labelled."}
render.unnamed: {one: "{count} variable is not named, for want of room.", other: "{count} variables are not named, for want of room."}
render.more_rows: {one: "{count} more row is in the workbook.", other: "{count} more rows are in the workbook."}
render.summary: Summary
render.tables: Tables
render.too_large: "This table is larger than a sheet can hold, and is cut short."
render.histogram: Histogram
render.enlarge: Enlarge
