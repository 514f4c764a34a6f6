"""Weighted shares and means by group, and what may be published of them."""
