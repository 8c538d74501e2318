id: gustave-le-bon
name:
  ar: غوستاف لوبون
  en: Gustave Le Bon
died: 1350
prominence: 2
regions:
  - europe
aliases:
  known-as:
    - جوستاف لوبون
  exonym:
    - Gustave Le Bon
ids:
  shamela: 3032
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
