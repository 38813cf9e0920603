"""Paints text, cards and motion on the canvas. It knows nothing of how a game goes."""
