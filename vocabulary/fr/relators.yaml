author:
  - auteur
