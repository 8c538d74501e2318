id: badi-al-zaman-al-hamadhani
name:
  ar: بديع الزمان الهمذاني
  en: Badi al-Zaman al-Hamadhani
died: 398
prominence: 4
aliases:
  known-as:
    - الهمذاني
  full:
    - أحمد بن الحسين بن يحيى
  kunya:
    - أبو الفضل
  laqab:
    - بديع الزمان
  nisba:
    - الهمذاني
ids:
  shamela: 822
  openiti: 0398BadicZamanHamadhani
  wikidata: Q374608
review:
  status: model-labelled
