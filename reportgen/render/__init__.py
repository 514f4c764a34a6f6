"""A document as HTML, PDF or a workbook."""
