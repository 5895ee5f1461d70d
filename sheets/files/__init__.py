"""From files to checked models, with the place of every value."""
