"""How a person answers the rules: one small interaction for each kind of Decision."""
