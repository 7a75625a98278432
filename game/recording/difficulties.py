"""What the screens call each bot. Files and commands keep to the bot's own name."""

DIFFICULTIES = {"random": "Random", "easy": "Easy", "greedy": "Normal", "strong": "Hard"}


def bot_title(bot: str) -> str:
    """Such as "Normal bot". One that this version lacks goes by its own name."""
    return f"{DIFFICULTIES.get(bot, bot.capitalize())} bot"
