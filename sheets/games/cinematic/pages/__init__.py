"""What the pages of `cinematic` say."""
