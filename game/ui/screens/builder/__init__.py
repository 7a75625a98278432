"""The warband builder. Its model is `game.play.builder`."""
