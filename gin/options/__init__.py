"""The settings and the house rules, a row each."""
