"""The registry of documents, and the pages that are the same in every game."""
