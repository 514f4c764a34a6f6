"""A scene's shapes as SVG, for the HTML and the PDF. matplotlib would take longer to load than a report to draw."""
