id: fithaghuras
name:
  ar: فيثاغورس
  en: Fithaghuras
  translit: Fīthāghūras
prominence: 3
fields:
  - philosopher
  - mathematician
regions:
  - europe
aliases:
  exonym:
    - Pythagoras
ids:
  viaf: "162237897"
  tdv: pisagor
sources:
  - work: tdv
    at: pisagor
    for:
      - name
review:
  status: model-labelled
