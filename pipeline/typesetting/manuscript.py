"""A rulebook's source, read: its body, its Quick Reference and its faults."""

from collections.abc import Collection, Iterator, Mapping

from pipeline.drawing.fonts import Font
from pipeline.drawing.theme import Fonts
from pipeline.findings import Finding, Place
from pipeline.frozen import frozen
from pipeline.sources.nodes import Text
from pipeline.typesetting import rules
from pipeline.typesetting.blocks import Block, Emphasis, Heading
from pipeline.typesetting.markdown import Reader
from pipeline.typesetting.template import Template, Values
from pipeline.wording import quoted, suggestion

REFERENCE_ID = "quick-reference"
_MOST_LETTERS = 200_000  # about a hundred pages


@frozen
class Manuscript:
    body: tuple[Block, ...]
    reference_heading: Heading | None
    reference: tuple[Block, ...]
    letters: Mapping[Emphasis, Mapping[str, Place]]
    findings: tuple[Finding, ...]

    @property
    def sections(self) -> list[Heading]:
        """What the contents list."""
        body = [b for b in self.body if isinstance(b, Heading) and b.level == 2]
        return [*body, self.reference_heading] if self.reference_heading else body

    def letters_in(self, fonts: Fonts) -> Iterator[tuple[Text, Font]]:
        """Each letter where it is first used, with the font that has to print it."""
        for emphasis, places in self.letters.items():
            for letter, place in places.items():
                yield Text(letter, place), getattr(fonts, emphasis)


def read_manuscript(
    source: Text, values: Values, choices: Mapping[str, list[str]], figures: Collection[str]
) -> Manuscript:
    """`choices` lists what a value can be, for those that a condition may compare with a word."""
    if len(source.text) > _MOST_LETTERS:
        message = f"a rulebook of over {_MOST_LETTERS:,} characters cannot be printed"
        refusal = rules.UNSUPPORTED_MARKDOWN.at(source.place, message, "Shorten it.")
        return Manuscript((), None, (), {}, (refusal,))
    template = Template(source, values, choices)
    reader = Reader(template, figures)
    findings = [*template.findings, *reader.findings, *_page_faults(template, reader.blocks)]
    body, heading, reference = _without_reference(reader.blocks)
    if not heading and not template.findings:  # an unended condition may have swallowed it
        hint = f"Add a section headed `## Quick Reference {{#{REFERENCE_ID}}}`."
        findings.append(rules.QUICK_REFERENCE.at(source.place, "there is no Quick Reference", hint))
    return Manuscript(body, heading, reference, reader.letters, tuple(findings))


def _page_faults(template: Template, blocks: tuple[Block, ...]) -> Iterator[Finding]:
    ids: dict[str, Place] = {}
    for block in blocks:
        if isinstance(block, Heading) and block.id:
            if block.id in ids:
                message = f"the heading on line {ids[block.id].line} is {quoted(block.id)} too"
                yield rules.UNKNOWN_PAGE.at(block.place, message, "Give one of them another id.")
            ids.setdefault(block.id, block.place)
    for insert in template.inserts:
        if insert.page_of and insert.page_of not in ids:
            hint = suggestion(insert.page_of, ids) if ids else "End a heading with {#id}."
            message = f"no heading has the id {quoted(insert.page_of)}"
            yield rules.UNKNOWN_PAGE.at(insert.place, message, hint)


def _without_reference(
    blocks: tuple[Block, ...],
) -> tuple[tuple[Block, ...], Heading | None, tuple[Block, ...]]:
    """The Quick Reference goes on the back, wherever it stands in the source."""
    headings = [(index, b) for index, b in enumerate(blocks) if isinstance(b, Heading)]
    for start, heading in headings:
        if heading.id == REFERENCE_ID:
            later = (i for i, other in headings if i > start and other.level <= heading.level)
            end = next(later, len(blocks))
            return blocks[:start] + blocks[end:], heading, blocks[start + 1 : end]
    return blocks, None, ()
