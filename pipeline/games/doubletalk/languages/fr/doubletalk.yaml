# French. Model-written, and not reviewed by a native speaker.

# Le matériel, et les remarques destinées à qui l’imprime.
category_cards: Cartes Thème
number_cards: Cartes Numéro
number_cards_note: >-
  Prenez un bristol opaque et coupez avec soin. Rien ne doit distinguer un dos d’un autre.
board: Plateau
box: Boîte
number_box: Étui des Numéros
box_note: >-
  Pliez partout, impression dehors. Collez la patte blanche à l’intérieur du côté opposé, puis
  rentrez les rabats.
sealed_box_note: >-
  Pliez partout, impression dehors. Collez la patte latérale blanche à l’intérieur du côté opposé.
  Au fond, repliez les petits rabats, puis celui à bande blanche, et collez le dernier par-dessus.

# Sur le plateau.
category_place: Carte Thème

# Sur la boîte et la couverture de la règle.
tagline: Glissez un indice. Trouvez votre allié.
players_badge: "{players} joueurs"
box_headline: Qui est avec vous ?
box_step_1: Votre numéro secret vous donne un mot. Un autre joueur a le même.
box_step_2: Tour à tour, donnez un indice d’un mot. Suggérez, rusez ou mentez.
box_step_3: Pour gagner, trouvez votre allié ou le mot de vos adversaires.
box_contents: "Cartes Thème : {categories}  ·  Cartes Numéro : {numbers}"
box_categories: "Cartes Thème : {count}"
box_unofficial: Édition non officielle, aux mots et illustrations originaux.
box_credit: Un jeu de Temitope O., Michelle E., Nobonita B. et Nova V.
