id: al-husayn-al-mahamili
name:
  ar: الحسين المحاملي
  en: al-Husayn al-Mahamili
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
