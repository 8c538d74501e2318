id: badr-al-din-al-shibli
name:
  ar: بدر الدين الشبلي
  en: Badr al-Din al-Shibli
born: 712
died: 769
prominence: 2
school: hanafi
aliases:
  full:
    - محمد بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الشبلي
    - الدمشقي
ids:
  shamela: 1708
  openiti: 0769IbnCabdAllahTaqiDinShibli
  tdv: sibli-bedreddin
sources:
  - work: kahhala
    at: 10/219
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/164
    for:
      - name
      - died
      - school
  - work: tdv
    at: sibli-bedreddin
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
