"""How a round of Knock Twice is played out and paid. Every printed figure comes from here."""

from collections.abc import Mapping
from typing import Literal

from pipeline.frozen import frozen

Ending = Literal["password", "detective", "nobody"]

BOUNCER = 0  # seats are counted from the Bouncer, to the left


@frozen
class Outcome:
    ending: Ending
    row: int
    cocktails: tuple[int, ...]  # by seat
    next_bouncer: int
    next_detective: int


@frozen
class Scoring:
    bouncer: tuple[int, ...]  # by row, from the first
    detective: Mapping[int, int]  # by the number of each golden row
    guesser: int
    other_clients: int
    last_guess: int

    @property
    def rows(self) -> range:
        return range(1, len(self.bouncer) + 1)

    def play(
        self, players: int, *, password_row: int | None = None, named_row: int | None = None
    ) -> Outcome:
        """Plays a round in which each word is first said in the row given, or never.

        The Detective can only speak after a golden row, or in the last guess that follows the
        Password, so knowing the word by `named_row` pays at the first such chance.
        """
        detective = players - 1
        cocktails = [0] * players
        for row in self.rows:
            knows = named_row is not None and named_row <= row
            if row == password_row:
                cocktails = [self.other_clients] * players
                cocktails[guesser := speaker(row, players)] = self.guesser
                cocktails[BOUNCER] = self.bouncer[row - 1]
                cocktails[detective] = self.last_guess if knows else 0
                return _outcome("password", row, cocktails, guesser)
            if knows and row in self.detective:
                cocktails[detective] = self.detective[row]
                return _outcome("detective", row, cocktails, detective)
        return _outcome("nobody", self.rows[-1], cocktails, detective)

    def dearest_round(self, players: int) -> int:
        """The most Cocktails that one round can pay out."""
        return max(
            sum(self.play(players, password_row=password, named_row=row).cocktails)
            for row in self.rows
            for password in (row, None)
        )


def speaker(row: int, players: int) -> int:
    """The seat of the Client who makes this attempt."""
    return 1 + (row - 1) % (players - 2)


def _outcome(ending: Ending, row: int, cocktails: list[int], next_bouncer: int) -> Outcome:
    on_the_right = (next_bouncer - 1) % len(cocktails)
    return Outcome(ending, row, tuple(cocktails), next_bouncer, on_the_right)
