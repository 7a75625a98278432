"""The example recordings can be made again when the rules change."""

from assets.workshop import recordings as workshop


def test_a_remade_example_verifies(tmp_path, monkeypatch, command):
    monkeypatch.setattr(workshop, "EXAMPLES", tmp_path)
    monkeypatch.setattr(workshop, "WANTED", workshop.WANTED[:1])
    monkeypatch.setattr(workshop, "GAMES", 3)
    workshop.main()
    (made,) = tmp_path.glob("*.jsonl")
    code, words, _ = command("verify", made)
    assert code == 0 and "the rules agree" in words
