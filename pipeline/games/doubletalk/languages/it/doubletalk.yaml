# Italian. Model-written, and not reviewed by a native speaker.

# I componenti, e le note per chi li stampa.
category_cards: Carte Categoria
number_cards: Carte Numero
number_cards_note: >-
  Usa un cartoncino che non traspaia e taglia con cura. Nulla deve distinguere un dorso dall’altro.
board: Tabellone
box: Scatola
number_box: Astuccio dei Numeri
box_note: >-
  Fai tutte le pieghe, con la stampa fuori. Incolla la linguetta bianca dentro il lato opposto, poi
  chiudi le estremità.
sealed_box_note: >-
  Fai tutte le pieghe, con la stampa fuori. Incolla la linguetta laterale bianca dentro il lato
  opposto. Sul fondo piega le alette piccole, poi quella con la striscia bianca, e incollaci sopra
  l’ultima.

# Sul tabellone.
category_place: Carta Categoria

# Sulla scatola e sulla copertina del regolamento.
tagline: Lancia un indizio. Trova il tuo alleato.
players_badge: "{players} giocatori"
box_headline: Chi sta dalla tua parte?
box_step_1: Il tuo numero segreto ti dà una parola. Ce l’ha anche un altro.
box_step_2: A turno, dai indizi di una parola. Alludi, depista o menti.
box_step_3: Per vincere, trova il tuo alleato o la parola degli avversari.
box_contents: "Carte Categoria: {categories}  ·  Carte Numero: {numbers}"
box_categories: "Carte Categoria: {count}"
box_unofficial: Edizione non ufficiale, con parole e illustrazioni proprie.
box_credit: Un gioco di Temitope O., Michelle E., Nobonita B. e Nova V.
