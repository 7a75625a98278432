"""The campaign's screens: the saved ones, a new one, and the camp between encounters."""

from game.ui.screens.campaign.camp import CampScreen, resume_campaign

__all__ = ["CampScreen", "resume_campaign"]
