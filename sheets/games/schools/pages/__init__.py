"""What the pages of `schools` say."""
