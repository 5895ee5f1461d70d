"""What every rule set has, D6 or not: its file format, switches, rulings and sentences."""
