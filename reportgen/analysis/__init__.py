"""From a table to results: the fit, what is placed on it, how sure it is, segments and waves."""
