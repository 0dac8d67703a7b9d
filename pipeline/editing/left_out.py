"""The cells of a list that `init` cannot use, and what it says of each."""

from collections.abc import Sequence

from pipeline.drawing.coverage import MISSING_GLYPH, is_cjk
from pipeline.editing.account import Account, Remark, with_hints_once
from pipeline.editing.markup import trouble_with
from pipeline.editing.own_fonts import GET_A_FONT
from pipeline.games.word_lists import Group, ListedWord, Revision, cells_of
from pipeline.sources import limits
from pipeline.sources.tables import Cell
from pipeline.wording import quoted, without_controls


def with_hint_for_init(why: Remark, cell: Cell) -> Remark:
    """A word that is left out is not in the edition, so mending the edition would not help it."""
    if why.topic == MISSING_GLYPH.name:
        hint = (
            GET_A_FONT
            if is_cjk(cell.text)
            else "Respell it, or give a font that has it with --font."
        )
        return why._replace(hint=hint, topic=hint)
    return why


def why_unusable(cell: Cell) -> str:
    if len(cell.text) > limits.TEXT_LETTERS:
        return f"{quoted(cell.text)} is longer than {limits.TEXT_LETTERS:,} letters."
    return cell.trouble or trouble_with(cell.text)


def without(group: Group, refused: dict[Cell, Remark]) -> Group:
    """A category whose name is refused keeps its words, and has no name."""
    if not refused:
        return group
    entries = [
        ListedWord(
            entry.word,
            tuple(cell for cell in entry.clues if cell not in refused),
            *(None if cell in refused else cell for cell in (entry.picture, entry.gloss)),
        )
        for entry in group.entries
        if entry.word not in refused
    ]
    name, deck = (None if cell in refused else cell for cell in (group.name, group.deck))
    return Group(group.kind, name, entries, deck)


def report_lines(
    groups: Sequence[Group], refused: dict[Cell, Remark], revision: Revision, account: Account
) -> list[str]:
    """A line for each word that is on no card, with its place and the clues that go with it."""
    for cell, why in (*refused.items(), *((c, Remark(f"{t}.")) for c, t in revision.set_aside)):
        account.leave_out(cell, why)
    dealt = {cell.position for record in revision.files.values() for cell in cells_of(record)}
    clues = {}
    for group in groups:
        names = (name for name in (group.name, group.deck) if name and name.position not in dealt)
        account.take((name for name in names if name.row), "a title")
        for word, *own in (entry.cells for entry in group.entries):
            clues[word] = [clue for clue in own if clue not in account.left_out]
            for cell in (word, *own) if word not in account.left_out else ():
                if cell.position not in dealt:
                    account.leave_out(cell, Remark(f"{quoted(cell.text)} has no place on a card."))
    one_table = len({cell.origin for cell in (*clues, *account.left_out)}) == 1
    remarks = []
    for cell, why in sorted(account.left_out.items(), key=lambda pair: pair[0].position):
        text = f"{cell.spot if one_table else cell.where}: {why.text}"
        if cell.text not in text:  # a message cuts a long text short
            text += f' In full: "{cell.text[: limits.TEXT_LETTERS]}".'
        if beside := clues.get(cell):
            text += f" With it: {', '.join(clue.text for clue in beside)}."
        remarks.append(why._replace(text=text))
    return [*map(without_controls, with_hints_once(remarks))]
