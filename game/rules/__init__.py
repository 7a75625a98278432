"""The rules of play. They ask, something answers, and events record what happened."""
