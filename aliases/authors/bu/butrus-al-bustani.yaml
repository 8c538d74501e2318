id: butrus-al-bustani
name:
  ar: بطرس البستاني
  en: Butrus al-Bustani
  translit: Buṭrus al-Bustānī
born: about 1234
died: 1300
prominence: 3
tradition: christian
fields:
  - philologist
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
  tdv: bustani-butrus-b-bulus
sources:
  - work: kahhala
    at: 3/48
    for:
      - name
    says:
      born: 1235
      died: 1301
  - work: hadiyya
    at: 1/233
    for:
      - name
      - died
    says:
      born: 1236
  - work: tdv
    at: bustani-butrus-b-bulus
    for:
      - name
review:
  status: model-labelled
