id: afifa-karam
name:
  ar: عفيفة كرم
  en: Afifa Karam
  translit: ʻAfīfah Karam
born: 1300
died: 1342
prominence: 1
fields:
  - litterateur
regions:
  - americas
ids:
  openiti: 1342CafifaKaram
sources:
  - work: kahhala
    at: 6/289
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1342CafifaKaram
    for:
      - name
      - died
review:
  status: model-labelled
