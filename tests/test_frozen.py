"""`frozen` gives what `dataclass(frozen=True)` gives."""

import dataclasses
import pickle

import pytest

from pipeline.frozen import frozen


@frozen
class Token:
    name: str
    size: float = 20
    notes: list = dataclasses.field(default_factory=list, compare=False, repr=False)


@dataclasses.dataclass(frozen=True)
class Coin(Token):
    value: int = 1


@frozen(eq=False)
class Box:
    name: str


def test_instances_compare_and_hash_by_their_compared_fields():
    assert len({Token("a"), Token("a", 20, ["x"]), Token("a", 21), Token("b"), Coin("a")}) == 4
    assert Token("a") != ("a", 20)
    assert Box("a") != Box("a")


def test_an_instance_is_shown_copied_and_never_changed():
    token = dataclasses.replace(Token("a"), size=3)
    assert repr(pickle.loads(pickle.dumps(token))) == "Token(name='a', size=3)"
    with pytest.raises(dataclasses.FrozenInstanceError):
        token.size = 4
