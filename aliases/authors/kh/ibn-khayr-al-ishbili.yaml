id: ibn-khayr-al-ishbili
name:
  ar: ابن خير الإشبيلي
  en: Ibn Khayr al-Ishbili
born: 502
died: 575
prominence: 2
aliases:
  known-as:
    - ابن خير
  full:
    - محمد بن خير بن عمر
  kunya:
    - أبو بكر
  nisba:
    - الإشبيلي
    - اللمتوني
ids:
  shamela: 1782
  openiti: 0575IbnKhayrIshbili
  wikidata: Q16126470
  tdv: ibn-hayr
sources:
  - work: kahhala
    at: 9/294
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن خير
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-hayr
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
