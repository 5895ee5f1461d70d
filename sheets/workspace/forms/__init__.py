"""Files as forms: their fields in the players' words, and edits that are checked before they are saved."""
