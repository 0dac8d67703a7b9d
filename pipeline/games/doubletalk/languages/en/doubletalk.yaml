# The components, and the notes that go with them to whoever prints them.
category_cards: Category cards
number_cards: Number cards
number_cards_note: Use opaque card and cut with care. Nothing may tell one back from another.
board: Board
box: Box
number_box: Number box
box_note: Fold on every crease, printed side out. Glue the bare flap inside the far side, then tuck in the ends.
sealed_box_note: Fold on every crease, printed side out. Glue the bare side flap inside the far side. Fold in the base's small flaps, then the one with a bare strip, and glue the last over it.

# On the board.
category_place: Category card

# On the box and the rulebook's cover.
tagline: Drop a hint. Find your match.
players_badge: "{players} players"
box_headline: Who is on your side?
box_step_1: Your secret number gives you a word. One other player has it too.
box_step_2: Take turns to give one-word clues. Hint, hedge or lie.
box_step_3: Find your teammate, or name your rivals’ word, to win.
box_contents: "Category cards: {categories}  ·  Number cards: {numbers}"
box_categories: "Category cards: {count}"
box_unofficial: An unofficial edition, with its own words and art.
box_credit: Game design by Temitope O., Michelle E., Nobonita B. and Nova V.
