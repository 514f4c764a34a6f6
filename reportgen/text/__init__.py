"""What the program says: messages as data, their wording in each language, and refusals."""
