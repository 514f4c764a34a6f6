"""One reader for each format. They find the header and hand over cells; `scan/` and `infer/` interpret them."""
