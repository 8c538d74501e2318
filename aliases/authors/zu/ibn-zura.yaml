id: ibn-zura
name:
  ar: ابن زرعة
  en: Ibn Zur'a
  translit: Ibn Zurʻah
died: 398
prominence: 2
tradition: christian
fields:
  - philosopher
  - translator
regions:
  - iraq
aliases:
  full:
    - عيسى بن إسحاق بن زرعة
  kunya:
    - أبو علي
  nisba:
    - البغدادي
ids:
  openiti: 0398IbnZurca
sources:
  - work: kahhala
    at: 8/19
    for:
      - name
  - work: hadiyya
    at: 1/807
    for:
      - name
  - work: openiti
    at: 0398IbnZurca
    for:
      - name
      - died
review:
  status: model-labelled
