"""What the pages of `core` say."""
