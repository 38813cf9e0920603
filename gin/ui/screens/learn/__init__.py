"""Lessons, the first game and the glossary."""
