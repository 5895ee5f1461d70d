"""What several systems share: characters, weapons, wounds, points and rulings."""
