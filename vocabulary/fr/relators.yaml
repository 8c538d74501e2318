author:
  - auteur
translator:
  - traducteur
collective:
  - Œuvres
  - Œuvres complètes
