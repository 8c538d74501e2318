id: hammam-ibn-munabbih
name:
  ar: همام بن منبه
  en: Hammam ibn Munabbih
  translit: Hammām ibn Munabbih
died: 131 or 132
prominence: 3
regions:
  - yemen
aliases:
  full:
    - همام بن منبه بن كامل
  kunya:
    - أبو عقبة
  nisba:
    - الصنعاني
    - اليماني
    - الأبناوي
ids:
  shamela: 536
  openiti: 0132HammamIbnMunabbih
  wikidata: Q12250065
  tdv: hemmam-b-munebbih
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
