"""Which rows shape the axes, and how their columns become numbers. The coding is frozen at fit time."""
