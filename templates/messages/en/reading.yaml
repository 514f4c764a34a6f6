# What was decided about the data files.
reading.stacked: "The rows of {files} were stacked, matching their columns by name."
reading.separator.semicolon: "In {files}, cells are separated by semicolons."
reading.separator.tab: "In {files}, cells are separated by tabs."
reading.separator.bar: "In {files}, cells are separated by vertical bars."
reading.separator.other: "In {files}, cells are separated by {separator:quoted}."
reading.encoding: "The text of {files} was read as {encoding}."
reading.decimal_comma: "In {files}, the comma is the decimal mark."
reading.sheet: "In {files}, the sheet {sheet:quoted} was read."
reading.header_row: "In {files}, the column names are on line {line}; the lines above were skipped."
reading.footer: "In {files}, the notes under the table were skipped."
reading.empty_rows: "In {files}, empty rows were skipped."
reading.repeated_header: "In {files}, lines that repeat the column names were skipped."
reading.question_row: "In {files}, the row under the column names holds the questions, which were taken as labels."
reading.second_row: "In {files}, the row under the column names only describes them, and was skipped."
reading.two_rows: "The header of {files} has a row of questions over a row of items; they were joined."
reading.user_missing: "In {files}, the values declared as missing were read as blanks."
reading.lacking:
  one: "The column {columns:quoted} is absent from {files}, and counts as blank there."
  other: "The columns {columns:quoted} are absent from {files}, and count as blank there."
reading.spellings: "In {columns:quoted}, answers that differ only by letter case, width, the shape of a dash or quote, or a final full stop were merged under their commonest spelling."
reading.text_among_codes: "The column {column:quoted} was read as answers, not as numbers, because it holds {value:quoted}."
reading.boxes:
  one: "The column {columns:quoted} was read as a tick box: an empty cell means not ticked."
  other: "The columns {columns:quoted} were read as tick boxes: an empty cell means not ticked."
reading.unticked:
  one: "One row ticked nothing in {question:quoted}. It counts as blank in every option, not as a No."
  other: "{count} rows ticked nothing in {question:quoted}. They count as blank in every option, not as a No."
reading.options:
  one: "The multiple-choice question {column:quoted} has one option, {options:quoted}."
  other: "The multiple-choice question {column:quoted} was split into {count} options: {options:quoted}."
reading.new_options:
  one: "The multiple-choice question {column:quoted} has an option that is not in the reference; it was left out."
  other: "The multiple-choice question {column:quoted} has {count} options that are not in the reference; they were left out."
reading.unplaced: "In {column:quoted}, a few answers are not on the scale, and were not scored."
reading.unplaced_answers: "To score {answers:quoted} in {column:quoted}, merge them with a point of the scale under `answers`."
reading.rare_suspects: "In {column:quoted}, {values:quoted} may be a missing code. So few rows have it that only this note names it, and not the report."
reading.left_out.personal:
  one: "The column {columns:quoted} holds personal data, and was left out. To analyse it, name it in full in the spec."
  other: "The columns {columns:quoted} hold personal data, and were left out. To analyse one, name it in full in the spec."
reading.previews:
  one: "In {files}, one row is a preview, a test or spam, and was left out."
  other: "In {files}, {count} rows are previews, tests or spam, and were left out."
reading.tool_blanks: "In {files}, {codes:quoted} is what {tool} writes where there is no answer, and was read as an empty cell."
reading.unused_weight: "The results are not weighted, yet {columns:quoted} may hold survey weights. If so, set `dataset.weight`."
reading.rare_options: "In {column:quoted}, the options that few people gave were merged into {other:quoted}."
reading.first: "{question} (ranked first)"
reading.level.other: "Other"
reading.subtotal_columns:
  one: "The column {columns:quoted} is the sum of other columns, and was left out."
  other: "The columns {columns:quoted} are sums of other columns, and were left out."
reading.ignored_text: "In {columns:quoted}, the cells that are not numbers were read as blanks."
reading.total_row:
  one: "The row {rows:quoted} is the total of the others, and was left out."
  other: "The rows {rows:quoted} are totals of the others, and were left out."
reading.closing_total: "In {files}, the last row is the total or the average of the others, and was left out."
reading.total_column: "The column {column:quoted} is the total of the others, and was left out."
reading.left_out.empty:
  one: "The column {columns:quoted} is empty, and was left out."
  other: "The columns {columns:quoted} are empty, and were left out."
reading.left_out.timestamp:
  one: "The column {columns:quoted} holds dates or times, and was left out."
  other: "The columns {columns:quoted} hold dates or times, and were left out."
reading.left_out.identifier:
  one: "The column {columns:quoted} identifies the rows, and was left out."
  other: "The columns {columns:quoted} identify the rows, and were left out."
reading.left_out.free_text:
  one: "The column {columns:quoted} holds identifiers or free text, and was left out."
  other: "The columns {columns:quoted} hold identifiers or free text, and were left out."
reading.left_out.answers:
  one: "The column {columns:quoted} is not numeric, and was left out."
  other: "The columns {columns:quoted} are not numeric, and were left out."
reading.left_out.paradata:
  one: "The column {columns:quoted} has no name or comes from the survey tool, and was left out."
  other: "The columns {columns:quoted} have no name or come from the survey tool, and were left out."
reading.left_out.absent:
  one: "The column {columns:quoted} is not in every file, and was left out."
  other: "The columns {columns:quoted} are not in every file, and were left out."

# The answers of a multiple-choice option, and the two sides of a supplementary group.
reading.level.no: "No"
reading.level.yes: "Yes"
reading.level.inside: "Inside"
reading.level.outside: "Outside"
