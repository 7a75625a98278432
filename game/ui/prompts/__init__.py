"""How a person answers the rules: one small prompt for each kind of Decision."""
