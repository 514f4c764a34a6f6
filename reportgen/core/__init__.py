"""The mathematics that every method shares. It knows nothing of specs, files or reports."""
