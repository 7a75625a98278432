"""The editor of a profile and its skills, which the warband builder and the sandbox share."""
