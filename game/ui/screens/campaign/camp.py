"""The screen before, between and after a campaign's encounters."""

from pathlib import Path

from game.play.bot_process import BotProcess
from game.play.campaign import Campaign
from game.play.match import Match
from game.play.players.seating import seat_players
from game.rules.answers import Answer, Faces
from game.rules.campaign.bearers import ChooseBearer
from game.rules.campaign.interlude import ChoiceAfterFatigue, ChooseSwap
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.rules.events.fight_or_flight import Carried
from game.rules.sides import Side
from game.rules.state import Ending
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui
from game.ui.navigation import ToEncounter, ToResult
from game.ui.prompts.interlude import OfferCard, cards_for, draw_offers
from game.ui.screens.campaign import interlude, panels
from game.ui.screens.campaign.fates import present_fates
from game.ui.screens.campaign.notes import note_for
from game.ui.screens.campaign.roster import draw_roster
from game.ui.screens.campaign.route import draw_route
from game.ui.screens.dialogs import tell
from game.ui.screens.leaving import SaveGuard
from game.ui.screens.menus.maps import draw_backdrop
from game.ui.screens.tip_panel import TipPanel

GAP = 16


def resume_campaign(app: App, path: Path) -> None:
    """Go on with a saved campaign, at the same Decision. Raises BadFile."""
    campaign = Campaign.resume(path)
    camp = CampScreen(app, campaign)
    app.push(camp)
    if campaign.match is not None and campaign.match.state.outcome is None:
        camp.enter()


def _last_chooser(match: Match) -> Side | None:
    """Who made the latest choice, if that was in camp."""
    at = match.last_choice
    if at is None or match.recording.state_after(at).outcome is None:
        return None
    play = match.recording.plays[at]
    return None if isinstance(play.answer, Faces) else play.chooser


def _rest_has_begun(match: Match) -> bool:
    """Whether the latest choice was one that follows the fatigue."""
    if match.last_choice is None or _last_chooser(match) is None:
        return False
    events = match.recording.plays[match.last_choice].events
    return not any(isinstance(event, Carried) for event in events)


class CampScreen(Screen):
    """The route and both warbands, round whatever comes next."""

    smallest = (1440, 810)

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self.campaign = campaign
        self.guard: SaveGuard = SaveGuard(app, campaign, "campaign", campaign.path.name)
        self.account = interlude.InterludeLog()
        self._players = seat_players(campaign.header(), BotProcess(), campaign.notices.append)
        self.tips = TipPanel(app)
        self._faces: list[int] = []
        self._cards: list[OfferCard] = []
        self._reckoned = False
        """Whether the players have seen the fatigue, which comes before any rest or swap."""

    @property
    def decided(self) -> Match | None:
        """The present encounter, if it has its outcome."""
        match = self.campaign.match
        return match if match is not None and match.state.outcome is not None else None

    @property
    def animating(self) -> bool:
        return self._awaits_player or any(self._notices)

    @property
    def _notices(self) -> list[list[str]]:
        """What the players have yet to be told, of the campaign and of its decided encounter."""
        return [self.campaign.notices, [] if self.decided is None else self.decided.notices]

    @property
    def _reckoning(self) -> bool:
        match = self.decided
        choosing = match is not None and isinstance(match.decision, ChoiceAfterFatigue)
        return choosing and not self._reckoned

    @property
    def _awaits_player(self) -> bool:
        """Whether there is a Decision that will be answered without a prompt."""
        decision = None if self.decided is None or self._reckoning else self.decided.decision
        return decision is not None and not self._players.needs_prompt(decision)

    def shown(self) -> None:
        if self.decided is not None:
            self.campaign.enter()
        self._take_stock()

    def rescue(self) -> str:
        campaign = self.campaign
        if campaign.unsaved:
            campaign.save_as(campaign.path)
        if campaign.unsaved:
            return f"The campaign cannot be saved in {campaign.path.parent}."
        return f"Your campaign is saved in {campaign.path}"

    def closed(self) -> None:
        self._players.close()
        self.campaign.close()

    def back(self) -> None:
        self.guard.before_leaving(self.app.pop)

    def update(self, dt: float) -> None:
        if (match := self.decided) is not None:
            self._players.follow(match)
            if self._awaits_player and self._players.ask(match) is not None:
                self._take_stock()
        if untold := dict.fromkeys(notice for each in self._notices for notice in each):
            for each in self._notices:
                each.clear()
            tell(self.app, "About this campaign", "\n".join(untold))

    def enter(self) -> None:
        """Go to the table, unless the encounter is settled without one."""

        match = self.campaign.enter()
        self._take_stock()
        if match.state.outcome is None:
            # The table tells these, or they would wait until the battle was over.
            match.notices[:0] = dict.fromkeys(self.campaign.notices)
            self.campaign.notices.clear()
            self.app.go(ToEncounter(match, self._finished))

    def draw(self, ui: Ui) -> None:
        campaign, saved, match = self.campaign, self.campaign.saved, self.decided
        note = "Not saved" if campaign.unsaved else "Saved as you go"
        body, back = kit.page(ui, saved.title, note)
        draw_backdrop(ui, body.inset(-32, -24), saved.encounter.map, saved.encounter.table.layout)
        route, body = body.centred(min(body.w, 1700), min(body.h, 900)).cut_top(104, GAP)
        draw_route(ui, route, saved, campaign.outcomes)
        red, middle, blue = body.columns(3, GAP)
        decision = None if match is None or self._reckoning else match.decision
        subject = None if decision is None else decision.subject
        fates, fatigue = present_fates(campaign), self.account.fatigue
        for side, box in zip(Side, (red, blue), strict=True):
            score = campaign.score[side]
            if decision is not None and side is not decision.side:
                box = self._draw_tip(ui, box)
            draw_roster(ui, box, side, saved, campaign.state, score, fates, fatigue, subject)
        kit.panel(ui, middle)
        self._draw_next(ui, middle.inset(20))
        if campaign.unsaved and kit.button(
            ui,
            Box(ui.box.right - 400, 13, 210, 38),
            "Save elsewhere",
            id="save_elsewhere",
            icon="save",
            look="primary",
        ):
            self.guard.save_elsewhere()
        self.tips.follow(ui, None if self._awaits_player else decision)
        if back:
            self.back()

    def _draw_tip(self, ui: Ui, box: Box) -> Box:
        """At the foot of a roster's place. Returns what is left of that."""
        if not (height := self.tips.height(ui, box.w)):
            return box
        place, rest = box.cut_bottom(height, GAP)
        self.tips.draw(ui, place)
        return rest

    def _draw_next(self, ui: Ui, box: Box) -> None:
        campaign, match = self.campaign, self.decided
        if campaign.saved.over:
            if panels.draw_ending(ui, box, self.app, campaign):
                self.back()
        elif match is None:
            if panels.draw_briefing(ui, box, campaign):
                self.enter()
        elif match.decision is not None and not self._reckoning:
            self._draw_decision(ui, box, match, match.decision)
        else:
            self._draw_aftermath(ui, box, match)

    def _draw_decision(self, ui: Ui, box: Box, match: Match, decision: AnyDecision) -> None:
        head, rest = box.cut_top(104, 8)
        interlude.draw_question(ui, head, decision, self.campaign.saved.name_of(decision.side))
        note = note_for(decision)
        height = 140 if note is None else kit.paragraph_height(ui, note, rest.w, kit.SMALL)
        log, rest = rest.cut_bottom(height, 10)
        buttons, offers = rest.cut_bottom(38, 6)
        if note is not None:
            kit.paragraph(ui, note, log, kit.SMALL)
        else:
            interlude.draw_log(ui, log, self.account)
        answer: Answer | None = None
        if self._awaits_player:
            ui.text("Thinking…", offers, kit.SMALL, "centre")
        elif isinstance(decision, Throw):
            answer = interlude.draw_throw(ui, offers, decision, self._faces)
        else:
            answer = draw_offers(ui, offers, decision, self._cards)
        undo, keep = buttons.cut_left(120, 10)
        swapping = isinstance(decision, ChooseSwap) and not self._awaits_player
        if swapping and kit.button(
            ui,
            keep,
            f"No more swaps for {decision.side.label}",
            id=f"keep/{decision.side}",
            key="n",
        ):
            self._players.people[decision.side].declines.add(ChooseSwap)
        self._draw_undo(ui, undo, match)
        if answer is not None:
            self._players.say(match, decision.side, answer)
            ui.forget_press()  # The next question may have the same answer in the same place.
            self._take_stock()

    def _draw_aftermath(self, ui: Ui, box: Box, match: Match) -> None:
        onward, rest = box.cut_bottom(56, 10)
        buttons, rest = rest.cut_bottom(38, 10)
        log = panels.draw_verdict(ui, rest, self.campaign, match.state)
        if self.account.log:
            interlude.draw_log(ui, log, self.account, from_the_top=self._reckoning)
        undo, report = buttons.cut_left(120, 10)
        self._draw_undo(ui, undo, match)
        if kit.button(ui, report, "Battle report", id="battle_report", icon="chart"):
            self.app.go(ToResult(match.recording, match.path, in_campaign=True))
        last = match.state.hardship is None
        if self._reckoning:
            self._reckoned = panels.onward_button(ui, onward, "Rest and regroup", "tent")
        elif panels.onward_button(ui, onward, "End the campaign" if last else "March on", "flag"):
            SaveGuard.of_match(self.app, match).before_leaving(self._move_on)

    def _draw_undo(self, ui: Ui, box: Box, match: Match) -> None:
        able = self._players.can_undo(match) and _last_chooser(match) is not None
        reason = "" if able or self._faces else "There is no choice here to take back."
        if kit.button(ui, box, "Undo", id="undo", icon="undo", disabled=reason):
            if not self._faces:
                match.undo()
            self._offer_swaps_again()
            self._take_stock()

    def _offer_swaps_again(self) -> None:
        for person in self._players.people.values():
            person.declines.discard(ChooseSwap)

    def _finished(self, match: Match) -> None:
        outcome, path = match.state.outcome, match.path
        self.app.pop_to(self)
        if match.state.hardship is None and not match.unsaved:
            self._move_on()
        if outcome is not None and outcome.ending is not Ending.AVOIDED:
            self.app.go(ToResult(match.recording, path, in_campaign=True))

    def _move_on(self) -> None:
        self.campaign.move_on()
        self._reckoned = False
        self._offer_swaps_again()
        self._take_stock()

    def _take_stock(self) -> None:
        """Catch up with the match."""
        match, self._faces = self.decided, []
        decision = None if match is None else match.decision
        self._cards = cards_for(decision)
        self._reckoned |= match is not None and _rest_has_begun(match)
        self._reckoned &= not isinstance(decision, ChooseBearer)
        self.account = (
            interlude.InterludeLog()
            if match is None
            else interlude.InterludeLog.of(match.recording)
        )
