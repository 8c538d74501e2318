id: al-hajjawi
name:
  ar: الحجاوي
  en: al-Hajjawi
  translit: al-Ḥajjāwī
born: 895
died: 968
prominence: 3
school: hanbali
tradition: sunni
regions:
  - syria
aliases:
  full:
    - موسى بن أحمد بن موسى بن سالم
  kunya:
    - أبو النجا
  laqab:
    - شرف الدين
  nisba:
    - الحجاوي
    - المقدسي
    - الصالحي
    - الحنبلي
ids:
  shamela: 436
  openiti: 0968IbnAhmadAbuNajaHajjawi
  wikidata: Q16120411
  viaf: "74763388"
  tdv: haccavi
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
