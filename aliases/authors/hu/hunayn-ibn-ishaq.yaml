id: hunayn-ibn-ishaq
name:
  ar: حنين بن إسحاق
  en: Hunayn ibn Ishaq
  translit: Ḥunayn ibn Isḥāq
born: about 194
died: 260
prominence: 3
tradition: christian
fields:
  - translator
  - physician
regions:
  - iraq
aliases:
  full:
    - حنين بن إسحاق
  kunya:
    - أبو زيد
  nisba:
    - العبادي
  exonym:
    - Johannitius
    - Joannitius
ids:
  viaf: "19690624"
  tdv: huneyn-b-ishak
sources:
  - work: kahhala
    at: 4/87
    for:
      - name
      - died
    says:
      born: 194
  - work: hadiyya
    at: 1/339
    for:
      - name
      - died
  - work: tdv
    at: huneyn-b-ishak
    for:
      - name
      - died
review:
  status: model-labelled
