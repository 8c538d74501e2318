id: fithaghuras
name:
  ar: فيثاغورس
  en: Fithaghuras
  translit: Fīthāghūras
prominence: 3
regions:
  - europe
aliases:
  exonym:
    - Pythagoras
ids:
  viaf: "162237897"
review:
  status: model-labelled
