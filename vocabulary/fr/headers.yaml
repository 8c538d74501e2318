name:
  - nom

title:
  - titre

author:
  - auteur

died:
  - décès

born:
  - naissance
