"""Checks that go past the shape of a file, and the one door through which commands get their data."""
