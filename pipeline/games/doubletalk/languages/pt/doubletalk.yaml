# Portuguese. Model-written, and not reviewed by a native speaker.

# Os componentes, e as notas para quem os imprime.
category_cards: Cartas de categoria
number_cards: Cartas de número
number_cards_note: Use cartolina opaca e corte com cuidado. Nada pode distinguir um verso de outro.
board: Tabuleiro
box: Caixa
number_box: Caixa dos números
box_note: >-
  Dobre todos os vincos, com a impressão para fora. Cole a aba branca por dentro do lado oposto e
  feche as pontas.
sealed_box_note: >-
  Dobre todos os vincos, com a impressão para fora. Cole a aba lateral branca por dentro do lado
  oposto. No fundo, dobre as abas pequenas, depois a da faixa branca, e cole a última por cima.

# No tabuleiro.
category_place: Carta de categoria

# Na caixa e na capa do livro de regras.
tagline: Solte uma pista. Ache o seu parceiro.
players_badge: "{players} jogadores"
box_headline: Quem está do seu lado?
box_step_1: O seu número secreto indica uma palavra. Mais alguém tem a mesma.
box_step_2: Na sua vez, dê uma pista de uma palavra. Insinue, despiste ou minta.
box_step_3: Para vencer, ache o seu parceiro ou a palavra dos adversários.
box_contents: "Cartas de categoria: {categories}  ·  Cartas de número: {numbers}"
box_categories: "Cartas de categoria: {count}"
box_unofficial: Edição não oficial, com palavras e ilustrações próprias.
box_credit: Um jogo de Temitope O., Michelle E., Nobonita B. e Nova V.
