from game.ui.art import relief
from tests.ui.board.games import TableOnlyScreen, random_game


def test_after_its_idle_tasks_a_table_lights_no_more_figures(driver, monkeypatch):
    header, events = random_game("first-game")
    view = driver.open(TableOnlyScreen(driver.app, header)).view
    while driver.app.do_idle_task():
        pass
    lit = []
    light = relief.Relief.lit
    monkeypatch.setattr(relief.Relief, "lit", lambda *a, **k: lit.append(a) or light(*a, **k))
    for moment in range(0, len(events), 20):
        view.animator.jump(header.start, events[:moment])
        driver.step()
    assert not lit
