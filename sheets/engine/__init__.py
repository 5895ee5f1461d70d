"""Die codes, distributions and chance. Knows no house rule."""
