"""The number of this release. The wheel, `pocket-gin --version` and the handheld all take it from here."""

RELEASE = "2.2.0"
