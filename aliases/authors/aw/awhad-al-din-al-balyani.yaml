id: awhad-al-din-al-balyani
name:
  ar: أوحد الدين البلياني
  en: Awhad al-Din al-Balyani
died: 686
prominence: 2
fields:
  - sufi
regions:
  - iran
aliases:
  full:
    - عبد الله بن مسعود
  nisba:
    - البلياني
    - الكازروني
ids:
  tdv: evhaduddin-i-belyani
sources:
  - work: tdv
    at: evhaduddin-i-belyani
    for:
      - name
      - died
review:
  status: model-labelled
