"""Files as people save them, to typed columns in batches."""
