"""At the terminal, the person at the keyboard settles a text card."""

import io
import sys

from sideline.cli import main
from sideline.football.sources import archive
from tests.support.own_deck import deck_text


def test_cards_are_moved_now_or_later_and_a_bad_move_is_explained(tmp_path, monkeypatch, capsys):
    deck = tmp_path / "deck.toml"
    deck.write_text(deck_text("Mascot", copies=30))
    play, move, done, later = "1", "1", "2", "3"
    from_the_pile, from_the_bot = "1 3 1 x 2", "2 2 1 9"
    typed = f"{play} {move} {from_the_pile} {later} m {move} {from_the_bot} {done} q"
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed.replace(" ", "\n")))
    game = archive.listings()[0].game
    main(["play", "snap-decisions", game, "--deck", str(deck), "--bots", "pro", "--seed", "1"])
    out = capsys.readouterr().out
    for seen in (
        "Mascot is for the table to settle",
        "Type how many cards",
        "The referee moved 2 offensive players from the pile to Player 1.",
        "To settle (m): Mascot",
        "That side has no defensive player.",
        "Mascot is settled.",
    ):
        assert seen in out
