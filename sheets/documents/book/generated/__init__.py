"""The chapters that come from the data alone."""
