id: ibn-jabir-al-wadi-ashi
name:
  ar: ابن جابر الوادي آشي
  en: Ibn Jabir al-Wadi Ashi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
