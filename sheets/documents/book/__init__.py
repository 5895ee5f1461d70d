"""The book: a group's chapters, and its rules in full."""
