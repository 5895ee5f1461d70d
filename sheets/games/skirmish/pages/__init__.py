"""What the pages of `skirmish` say."""
