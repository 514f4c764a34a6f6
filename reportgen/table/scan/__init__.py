"""Step 2: read the rows once, and store each cell as a number or as a provisional code."""
