id: ibn-abi-al-aqab
name:
  ar: ابن أبي العقب
  en: Ibn Abi al-Aqab
  translit: Ibn Abī al-ʻAqab
died: 353
prominence: 1
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - علي بن يعقوب
  kunya:
    - أبو القاسم
  nisba:
    - الهمداني
    - الدمشقي
ids:
  openiti: 0353IbnAbiCaqabHamadani
sources:
  - work: openiti
    at: 0353IbnAbiCaqabHamadani
    for:
      - name
      - died
review:
  status: model-labelled
