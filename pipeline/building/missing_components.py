"""Why something that --only names cannot be built."""

from collections.abc import Iterator, Mapping, Sequence

from pipeline.building.options import refuse_unknown
from pipeline.drawing.selection import companions_of, decks_of
from pipeline.errors import WrongUsage
from pipeline.games.loading import Loaded
from pipeline.targets import DEFAULT_TARGETS, target_named
from pipeline.targets.target import Options, Target
from pipeline.wording import without_controls


def refuse_missing(
    games: Sequence[Loaded], targets: Mapping[str, Target], options: Options
) -> None:
    """Raises `WrongUsage` for a name in --only that none of the games has."""
    if not options.only:
        return
    products = [game.product for game in games if game.product]
    known: list[str] = []
    for product in products:
        known += product.components
        for target in targets.values():
            asked = set(target.own_components) & set(options.only)
            lacking = target.lacks(product) if asked else {}
            known += [name for name in target.own_components if name not in lacking]
    for name in options.only:
        if name not in known and (causes := list(_causes(name, games, targets))):
            raise WrongUsage("\n".join(causes))
    refuse_unknown("component", options.only, known)
    if options.selects:
        cards = {name for each in products for name in (*decks_of(each), *companions_of(each))}
        if others := [name for name in options.only if name not in cards]:
            raise WrongUsage(
                f"--only {others[0]} holds no cards to choose from. "
                "Build it without --cards, --tag and --changed-since."
            )


def _causes(name: str, games: Sequence[Loaded], targets: Mapping[str, Target]) -> Iterator[str]:
    for loaded in games:
        if loaded.game and loaded.product:
            causes = dict(loaded.game.lacks(loaded.model))
            if loaded.edition and loaded.edition.expansion:
                left = loaded.game.components(loaded.model).keys() - loaded.product.components
                causes |= dict.fromkeys(left, "it is an expansion, and its base has that")
            for target in targets.values():
                causes |= target.lacks(loaded.product)
            if name in causes:
                yield f"{without_controls(str(loaded.path))} has no {name}: {causes[name]}."
    for other in DEFAULT_TARGETS:
        if other not in targets and name in target_named(other).own_components:
            yield f"{name} is made by --target {other}, which is not being built."
