"""Step 3: with every cell seen, decide each column's type and answers, and find the totals."""
