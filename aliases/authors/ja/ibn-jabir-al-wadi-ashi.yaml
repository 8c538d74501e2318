id: ibn-jabir-al-wadi-ashi
name:
  ar: ابن جابر الوادي آشي
  en: Ibn Jabir al-Wadi Ashi
born: 673
died: 749
prominence: 2
aliases:
  full:
    - محمد بن جابر بن محمد بن قاسم
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - القيسي
    - الوادي آشي
ids:
  shamela: 1788
  openiti: 0749IbnJabirWadiAshi
  tdv: vadiasi
sources:
  - work: kahhala
    at: 9/146
    for:
      - born
      - died
  - work: zirikli
    at: محمد بن جابر الوادي آشي
    for:
      - name
      - born
      - died
  - work: tdv
    at: vadiasi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
