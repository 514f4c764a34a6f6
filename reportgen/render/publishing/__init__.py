"""Puts the files of a build in place."""
