import os
import random

import pytest


@pytest.fixture(autouse=True)
def seeded_shares(monkeypatch):
    monkeypatch.setattr(os, "urandom", random.Random(1).randbytes)
