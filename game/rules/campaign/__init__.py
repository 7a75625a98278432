"""The campaign: what happens between encounters, and what carries from one to the next."""
