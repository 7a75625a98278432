"""A profile or a skill while it is being edited. The rules judge every choice."""
