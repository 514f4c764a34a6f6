"""YAML to a validated `Spec`, with every mistake and its line."""
