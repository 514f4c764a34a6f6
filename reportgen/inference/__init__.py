"""Sampling error: the design, estimates and their tests, and corrections for many tests."""
