id: hunayn-ibn-ishaq
name:
  ar: حنين بن إسحاق
  en: Hunayn ibn Ishaq
  translit: Ḥunayn ibn Isḥāq
born: about 194
died: 260
prominence: 3
tradition: christian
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
