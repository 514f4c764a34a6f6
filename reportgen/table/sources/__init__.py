"""One reader for each format. They find the header and hand over cells; what the cells mean is decided above."""
