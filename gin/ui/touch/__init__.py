"""Play by finger and mouse. Only code under `if ….finger` leads here, and a board without touch has none."""
