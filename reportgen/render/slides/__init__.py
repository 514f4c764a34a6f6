"""The report as a PowerPoint deck, with native charts and tables."""
