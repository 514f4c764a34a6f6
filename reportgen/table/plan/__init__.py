"""Step 1: match the spec with the files' headers, to know which columns to read and in what role."""
