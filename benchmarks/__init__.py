"""Timings of whole processes, on data made here."""
