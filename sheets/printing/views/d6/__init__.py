"""The parts of a page that every D6 system shares."""
