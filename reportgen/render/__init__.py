"""Writes a build in each output format, and publishes the files."""
