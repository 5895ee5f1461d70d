"""What house rules change from the rules that they extend."""
