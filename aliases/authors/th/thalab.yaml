id: thalab
name:
  ar: ثعلب
  en: Tha'lab
  translit: Thaʻlab
born: 200
died: 291
prominence: 3
regions:
  - iraq
teachers:
  - ibn-al-arabi-al-lughawi
aliases:
  full:
    - أحمد بن يحيى بن زيد بن سيار
  kunya:
    - أبو العباس
  laqab:
    - ثعلب
  nisba:
    - الشيباني
    - الكوفي
ids:
  shamela: 826
  openiti: 0291IbnYahyaThaclab
  wikidata: Q12178782
  viaf: "90042156"
  tdv: saleb
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
