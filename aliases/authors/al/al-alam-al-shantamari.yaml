id: al-alam-al-shantamari
name:
  ar: الأعلم الشنتمري
  en: al-A'lam al-Shantamari
died: 476
prominence: 2
aliases:
  known-as:
    - الشنتمري
  full:
    - يوسف بن سليمان بن عيسى
  kunya:
    - أبو الحجاج
  nisba:
    - الشنتمري
    - الأندلسي
ids:
  shamela: 1227
  openiti: 0476AclamShantamari
  wikidata: Q17486808
  tdv: alem-es-sentemeri
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
