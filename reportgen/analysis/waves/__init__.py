"""Periodic surveys: the order of the waves, the baseline, and what changed."""
