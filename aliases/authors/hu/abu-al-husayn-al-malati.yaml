id: abu-al-husayn-al-malati
name:
  ar: أبو الحسين الملطي
  en: Abu al-Husayn al-Malati
died: 377
prominence: 2
aliases:
  full:
    - محمد بن أحمد بن عبد الرحمن
  kunya:
    - أبو الحسين
  nisba:
    - الملطي
    - العسقلاني
ids:
  shamela: 1713
  openiti: 0377IbnAhmadCasqalani
  wikidata: Q12177721
  tdv: malati-ebul-huseyin
sources:
  - work: kahhala
    at: 8/275
    for:
      - name
      - died
  - work: tdv
    at: malati-ebul-huseyin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
