"""A SAMD51J19A on Unicorn's Cortex-M4, with the peripherals that CircuitPython uses on a PyBadge."""
