id: muqbil-al-wadii
name:
  ar: مقبل الوادعي
  en: Muqbil al-Wadi'i
  translit: Muqbil al-Wādiʻī
born: about 1352
died: 1422
prominence: 3
tradition: sunni
theology: athari
fields:
  - traditionist
regions:
  - yemen
teachers:
  - al-albani
  - ibn-baz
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
  openiti: 1422MuqbilWadici
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
