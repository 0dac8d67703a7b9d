# German. Model-written, and not reviewed by a native speaker.

# Das Material und die Hinweise für alle, die es drucken.
category_cards: Themenkarten
number_cards: Zahlenkarten
number_cards_note: Nimm blickdichten Karton und schneide genau. Keine Rückseite darf sich von den anderen unterscheiden.
board: Spielplan
box: Schachtel
number_box: Zahlenschachtel
box_note: Falte alle Falze, Druck nach außen. Klebe die unbedruckte Lasche innen an die Gegenseite und stecke die Enden ein.
sealed_box_note: Falte alle Falze, Druck nach außen. Klebe die unbedruckte Seitenlasche innen an die Gegenseite. Klappe am Boden die kleinen Laschen ein, dann die mit dem freien Streifen, und klebe die letzte darauf.

# Auf dem Spielplan.
category_place: Themenkarte

# Auf der Schachtel und der Titelseite der Anleitung.
tagline: Gib einen Wink. Finde dein Team.
players_badge: "{players} Personen"
box_headline: Wer hält zu dir?
box_step_1: Deine geheime Zahl gibt dir ein Wort. Noch jemand hat es.
box_step_2: Gebt reihum Ein-Wort-Hinweise. Deute an, weich aus oder lüge.
box_step_3: Finde deinen Partner oder nenne das Wort der Gegner.
box_contents: "Themenkarten: {categories}  ·  Zahlenkarten: {numbers}"
box_categories: "Themenkarten: {count}"
box_unofficial: Inoffizielle Ausgabe mit eigenen Wörtern und Bildern.
box_credit: Ein Spiel von Temitope O., Michelle E., Nobonita B. und Nova V.
