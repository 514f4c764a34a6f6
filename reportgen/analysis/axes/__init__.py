"""Fits the axes on the active rows."""
