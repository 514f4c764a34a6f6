"""`reportgen init`: looks at a data file and writes a first spec for it."""
