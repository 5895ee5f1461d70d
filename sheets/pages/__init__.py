"""The blocks that pages are made of, and the sections that the D6 games share."""
