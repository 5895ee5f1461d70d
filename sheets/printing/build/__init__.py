"""Many documents at once: which are wanted, which have changed, and the processes that make them."""
