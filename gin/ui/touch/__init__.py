"""Play by finger and mouse. Only code under `if stage.finger` leads here, and a plain board has none."""
