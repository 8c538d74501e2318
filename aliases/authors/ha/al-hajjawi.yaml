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
fields:
  - jurist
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
  - work: kahhala
    at: 13/34
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/481
    for:
      - name
      - died
      - school
  - work: zirikli
    at: الحجاوي
    for:
      - name
      - died
  - work: tdv
    at: haccavi
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
