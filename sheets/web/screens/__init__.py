"""One module for each screen, with the actions of its buttons."""
