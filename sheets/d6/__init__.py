"""What the D6 games share: characters, gear, wounds, points and the duel."""
