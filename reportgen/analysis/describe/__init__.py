"""Describes any sample (a wave, a segment, a split) on axes that are already fitted."""
