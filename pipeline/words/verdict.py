"""The referee's ruling on a pair of words."""

from typing import Literal, get_args

from pipeline.frozen import frozen

Kind = Literal["allowed", "same-root", "translation"]
KINDS = get_args(Kind)


@frozen
class Verdict:
    """A ruling, with a reason that a player understands. Only `allowed` can be doubtful."""

    kind: Kind
    reason: str
    doubtful: bool = False


def cited(text: str) -> str:
    """Return a user's text for use in a reason: on one line, and in quotes if it is a phrase."""
    words = text.split()
    return words[0] if len(words) == 1 else f'"{" ".join(words)}"'


def same_word(a: str, b: str) -> Verdict:
    return Verdict("same-root", f"{cited(a)} and {cited(b)} are the same word")


def listed(names: list[str]) -> str:
    """Join names as a sentence does: "Spanish, French and Dutch"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
