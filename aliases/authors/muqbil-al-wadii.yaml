id: muqbil-al-wadii
name:
  ar: مقبل الوادعي
  en: Muqbil al-Wadi'i
died: 1422
prominence: 3
aliases:
  known-as:
    - الوادعي
    - مقبل بن هادي
  full:
    - مقبل بن هادي بن مقبل
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الوادعي
    - الهمداني
ids:
  shamela: 1224
  openiti: 1422IbnHadiWadici
review:
  status: model-labelled
