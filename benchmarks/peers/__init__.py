"""The same jobs, as users of other tools write them. Each is a script, run by its own interpreter."""
