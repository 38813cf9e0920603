"""CircuitPython runs this in place of code.py when it starts in safe mode.

A flat battery causes a brown-out. Only a SAMD51 then starts in safe mode, where it would stay even after
charging; an RP chip just restarts. Any other reason is a real fault, and is left for the owner to see.
"""

import time

import microcontroller
import supervisor

# A cell that is still flat browns out again. Resting first keeps the board from resetting in a spin.
REST_SECONDS = 5

if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    time.sleep(REST_SECONDS)
    microcontroller.reset()
