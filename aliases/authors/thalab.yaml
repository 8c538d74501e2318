id: thalab
name:
  ar: ثعلب
  en: Tha'lab
died: 291
prominence: 3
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
review:
  status: model-labelled
