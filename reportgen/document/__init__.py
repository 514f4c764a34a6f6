"""The report's outline: sections, paragraphs, tables and figures, still holding numbers."""
