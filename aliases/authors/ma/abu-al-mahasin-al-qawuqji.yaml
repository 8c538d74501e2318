id: abu-al-mahasin-al-qawuqji
name:
  ar: أبو المحاسن القاوقجي
  en: Abu al-Mahasin al-Qawuqji
died: 1305
prominence: 1
school: hanafi
aliases:
  full:
    - محمد بن خليل بن إبراهيم
  nisba:
    - القاوقجي
    - الطرابلسي
ids:
  shamela: 473
  openiti: 1305IbnKhalilQawuqjiTarabulusi
  lc: nr93027231
  tdv: kavukci
sources:
  - work: kahhala
    at: 9/287
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/387
    for:
      - name
      - died
      - school
  - work: tdv
    at: kavukci
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
