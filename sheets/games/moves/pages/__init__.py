"""What the pages of `moves` say."""
