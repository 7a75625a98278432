"""The editor of profiles and skills, by way of the sandbox."""

from msgspec.structs import replace

from game.content.pricing.prices import profile_price
from game.play.narration.terms import describe_skill
from game.rules.parts.when import When

NAME = "<b>Zoë</b> ../x"


def edit(v):
    v.click("raider", "Edit profile and skills")


def retype(v, label, text):
    v.click(label)
    v.press("ctrl+a")
    v.driver.type(text)


def test_an_invented_skill_is_saved_and_opens_again(v, tmp_path):
    edit(v)
    retype(v, "Name", NAME)
    retype(v, "Keywords", "beast, Beast , swift")
    v.click("Choose a sculpt", "Bear", "Invent a skill")
    retype(v, "Name", "Spite")
    v.click("When", "When an enemy charges it", "Add an effect", "Wound", "Next Wounds")
    v.click("Add a condition", "Hurt", "Not")
    assert v.sees("charges it while it is not hurt") and not v.driver.overflowing()
    v.click("Keep this skill")
    price = profile_price(v.driver.screen.profile)
    assert v.sees(f"{price} points") and price > profile_price(v["raider"].profile)
    v.click("Done")
    raider = v["raider"]
    assert (raider.name, raider.profile.sculpt) == (NAME, "bear")
    assert raider.profile.keywords == ("Beast", "swift")
    spite = raider.profile.skill("spite")
    assert spite.when is When.CHARGED and "that enemy takes 2 wounds" in describe_skill(spite)
    v.press("ctrl+s")
    v.name_file(path := tmp_path / "spite.toml")
    v.click("Undo")
    assert v["raider"].profile.skill("spite") is None
    v.click("Redo")
    v.driver.drop(path)
    v.wait()
    assert v["raider"] == raider


def test_a_ready_made_skill_is_found_and_taken_by_keyboard(v):
    edit(v)
    v.driver.tab_to("Ready-made", "shift+tab")
    v.press("enter")
    v.driver.tab_to("Search", "shift+tab")
    v.driver.type("vault")
    v.press("tab", "enter", "ctrl+s")
    assert v.on == "EditorScreen" and v["raider"].profile.skill("vaulter")


def test_what_cannot_work_says_why_and_is_not_taken(v):
    edit(v)
    v.click("Invent a skill", "Add an effect", "Shoot")
    assert v.on == "OptionPicker" and v.sees("has no range")
    v.click("Boost", "Previous Move")
    v.press("ctrl+s")
    assert v.on == "SkillEditor" and v.sees("does nothing")


def test_the_table_may_object_before_the_page_is_closed(v):
    edit(v)
    retype(v, "Name", "Scout")
    v.press("ctrl+s")
    assert v.on == "ProfileEditor" and v.sees("Another miniature is called Scout")


def test_changes_are_not_dropped_unasked(v):
    before = v["raider"].profile
    edit(v)
    v.click("Next Move", "Back", "Discard")
    assert v["raider"].profile == before
    v.click("Edit profile and skills", "Next Move")
    v.driver.app.ask_to_quit()
    v.wait()
    v.click("Keep")
    assert v.on == "UnsavedDialog" and v["raider"].profile.move == before.move + 1


def test_no_option_is_cut_short_in_the_least_room(v):
    v.driver.app.change_settings(replace(v.driver.app.settings, interface_scale=1.25))
    edit(v)
    assert not v.driver.overflowing()
    v.click("Invent a skill")
    for opener in ("When", "Whom", "Add a condition", "Add an effect"):
        v.click(opener)
        assert v.driver.ui.box.w == 1280 and not v.driver.overflowing()
        v.press("escape")
