"""What the pages of `advantage` say."""
