"""Reads data files into typed columns, in batches. `read.py` runs the steps: `plan/`, `scan/`, then `infer/`."""
