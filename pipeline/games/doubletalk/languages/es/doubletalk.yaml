# Spanish. Model-written, and not reviewed by a native speaker.

# Los componentes, y las notas para quien los imprima.
category_cards: Cartas de categoría
number_cards: Cartas de número
number_cards_note: Usa cartulina opaca y corta con cuidado. Nada debe distinguir un reverso de otro.
board: Tablero
box: Caja
number_box: Caja de números
box_note: Dobla todos los pliegues, con lo impreso por fuera. Pega la solapa en blanco por dentro del lado opuesto y cierra los extremos.
sealed_box_note: Dobla todos los pliegues, con lo impreso por fuera. Pega la solapa lateral en blanco por dentro del lado opuesto. En la base, dobla las solapas pequeñas, luego la de la franja en blanco, y pega encima la última.

# En el tablero.
category_place: Carta de categoría

# En la caja y en la portada del reglamento.
tagline: Suelta una pista. Busca a tu pareja.
players_badge: "{players} jugadores"
box_headline: ¿Quién va contigo?
box_step_1: Tu número secreto te da una palabra. Alguien más la tiene.
box_step_2: Por turnos, da pistas de una palabra. Insinúa, despista o miente.
box_step_3: Para ganar, encuentra a tu pareja o di la palabra rival.
box_contents: "Cartas de categoría: {categories}  ·  Cartas de número: {numbers}"
box_categories: "Cartas de categoría: {count}"
box_unofficial: Edición no oficial, con palabras e ilustraciones propias.
box_credit: Un juego de Temitope O., Michelle E., Nobonita B. y Nova V.
