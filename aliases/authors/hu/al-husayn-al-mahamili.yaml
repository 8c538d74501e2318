id: al-husayn-al-mahamili
name:
  ar: الحسين المحاملي
  en: al-Husayn al-Mahamili
born: 235
died: 330
prominence: 2
aliases:
  full:
    - الحسين بن إسماعيل بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - المحاملي
    - الضبي
    - البغدادي
ids:
  shamela: 272
  openiti: 0330IbnIsmacilMahamili
  wikidata: Q123414690
  tdv: mehamili-huseyin-b-ismail
sources:
  - work: kahhala
    at: 3/315
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/305
    for:
      - name
      - born
      - died
  - work: tdv
    at: mehamili-huseyin-b-ismail
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
