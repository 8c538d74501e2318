id: al-alam-al-shantamari
name:
  ar: الأعلم الشنتمري
  en: al-A'lam al-Shantamari
born: 410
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
  - work: kahhala
    at: 13/302
    for:
      - born
      - died
  - work: hadiyya
    at: 2/551
    for:
      - name
      - born
      - died
  - work: tdv
    at: alem-es-sentemeri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
