"""Turns what was given to --link into a port."""

import os
import sys
from functools import partial
from pathlib import Path

from sim.link.invitation import invitation_in
from sim.link.port import Link
from sim.link.room import Room
from sim.link.serial_line import serial_line


def link_to(text: str, save: Path | None) -> Link:
    invitation = invitation_in(text)
    if not invitation:
        return Link(partial(serial_line, os.path.expanduser(text.strip().strip("\"'"))))
    if invitation.is_new:
        print(f"Send this invitation, and give it to --link to come back: {invitation}", file=sys.stderr)
    return Link(Room(invitation, save).line, invited=not invitation.is_new)
