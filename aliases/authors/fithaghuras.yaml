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
review:
  status: model-labelled
