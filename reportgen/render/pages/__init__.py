"""A document as pages: HTML for the screen, and PDF."""
