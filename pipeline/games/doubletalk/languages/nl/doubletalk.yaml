# Dutch. Model-written, and not reviewed by a native speaker.

# De onderdelen, en de opmerkingen voor wie ze print.
category_cards: Themakaarten
number_cards: Nummerkaarten
number_cards_note: >-
  Neem karton dat niet doorschijnt en snijd precies. Geen achterkant mag herkenbaar zijn.
board: Speelbord
box: Doosje
number_box: Nummerdoosje
box_note: >-
  Vouw alle lijnen, met de opdruk buiten. Lijm de witte plakrand binnen tegen de overkant en steek
  de kleppen in.
sealed_box_note: >-
  Vouw alle lijnen, met de opdruk buiten. Lijm de witte plakrand binnen tegen de overkant. Vouw
  onderaan de kleine flappen in, dan die met de witte strook, en lijm de laatste erop.

# Op het speelbord.
category_place: Themakaart

# Op het doosje en het omslag van de spelregels.
tagline: Geef een hint. Vind je partner.
players_badge: "{players} spelers"
box_headline: Wie hoort bij jou?
box_step_1: Je geheime nummer geeft je een woord. Eén ander heeft het ook.
box_step_2: Geef om de beurt een hint van één woord. Help, misleid of lieg.
box_step_3: Vind je partner of raad het woord van de tegenpartij, en win.
box_contents: "Themakaarten: {categories}  ·  Nummerkaarten: {numbers}"
box_categories: "Themakaarten: {count}"
box_unofficial: Onofficiële uitgave, met eigen woorden en illustraties.
box_credit: Een spel van Temitope O., Michelle E., Nobonita B. en Nova V.
