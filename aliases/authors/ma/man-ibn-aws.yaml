id: man-ibn-aws
name:
  ar: معن بن أوس
  en: Ma'n ibn Aws
  translit: Maʻn ibn Aws
died: 64
prominence: 2
fields:
  - poet
regions:
  - hijaz
aliases:
  full:
    - معن بن أوس بن نصر
  nisba:
    - المزني
ids:
  tdv: man-b-evs
sources:
  - work: kahhala
    at: 12/311
    for:
      - name
      - died
  - work: tdv
    at: man-b-evs
    for:
      - name
      - died
review:
  status: model-labelled
