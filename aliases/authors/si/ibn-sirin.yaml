id: ibn-sirin
name:
  ar: ابن سيرين
  en: Ibn Sirin
  translit: Ibn Sīrīn
born: about 33
died: 110
prominence: 5
regions:
  - iraq
aliases:
  full:
    - محمد بن سيرين
  kunya:
    - أبو بكر
  nisba:
    - البصري
    - الأنصاري
ids:
  shamela: 331
  openiti: 0110IbnSirin
  wikidata: Q2620027
  tdv: ibn-sirin
note: Successor, traditionist and jurist of Basra, remembered as an interpreter of dreams.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
