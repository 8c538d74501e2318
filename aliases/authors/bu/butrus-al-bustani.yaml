id: butrus-al-bustani
name:
  ar: بطرس البستاني
  en: Butrus al-Bustani
  translit: Buṭrus al-Bustānī
born: about 1234
died: 1300
prominence: 3
tradition: christian
regions:
  - syria
aliases:
  full:
    - بطرس بن بولس
  nisba:
    - البستاني
ids:
  openiti: 1300ButrusBustani
  wikidata: Q710866
  viaf: "79119650"
review:
  status: model-labelled
