id: ibn-zufar-al-irbili
name:
  ar: ابن زفر الإربلي
  en: Ibn Zufar al-Irbili
born: 663
died: 726
prominence: 1
fields:
  - historian
  - physician
regions:
  - syria
aliases:
  full:
    - حسن بن أحمد بن زفر
  laqab:
    - عز الدين
  nisba:
    - الإربلي
    - الدمشقي
sources:
  - work: kahhala
    at: 3/199
    for:
      - name
      - born
      - died
review:
  status: model-labelled
