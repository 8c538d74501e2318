id: ibn-khayr-al-ishbili
name:
  ar: ابن خير الإشبيلي
  en: Ibn Khayr al-Ishbili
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
