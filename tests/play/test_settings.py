import pytest

from game.content.finder import ContentFinder
from game.play.headers import header_of
from game.play.settings import Settings, SettingsFile
from game.play.setup import Setup
from game.rules.sides import Side

FORMAT_1 = """{"format": 1, "volume": 0.25, "animation_speed": 2, "interface_scale": 1.1,
"full_screen": true, "red_name": "Zoë", "blue_name": ""}"""
CHOSEN = Settings(
    volume=0.25, animation_speed=2, interface_scale=1.1, full_screen=True, red_name="Zoë"
)


def test_a_new_player_gets_the_defaults_and_no_complaint():
    assert SettingsFile().load() == (Settings(), None)


def test_settings_persist():
    assert SettingsFile().save(CHOSEN) is None
    assert SettingsFile().load() == (CHOSEN, None)


def test_format_1_opens_even_as_notepad_saves_it(home):
    (home / "settings.json").write_text(FORMAT_1, encoding="utf-8-sig", newline="\r\n")
    assert SettingsFile().load() == (CHOSEN, None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "truncated"),
        (b'{"volume": 11}', "volume"),
        (b'{"volum": 1}', "volum"),
        (b'{"format": 2}', "format"),
        (b'{"red_name": "Zo\xeb"}', "utf-8"),
    ],
)
def test_a_broken_file_is_explained_and_kept(home, content, cause):
    file = SettingsFile()
    file.path.write_bytes(content)
    settings, problem = file.load()
    assert settings == Settings()
    assert str(file.path) in problem
    assert cause in problem.replace(str(file.path), "")
    assert "settings-unreadable.json" in file.save(CHOSEN)
    assert (home / "settings-unreadable.json").read_bytes() == content
    assert file.load() == (CHOSEN, None)


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "taken").touch()
    problem = SettingsFile(tmp_path / "taken" / "settings.json").save(CHOSEN)
    assert f"cannot be saved in {tmp_path / 'taken'}" in problem


def test_a_player_with_no_name_goes_by_the_side():
    setup, settings = Setup(), Settings(red_name=" Zoë ", blue_name=" ")
    header = header_of(setup.load_scenario(ContentFinder()), setup.dice(), setup.seats(settings))
    assert [header.name_of(side) for side in Side] == ["Zoë", "Blue"]
