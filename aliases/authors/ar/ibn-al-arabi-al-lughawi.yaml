id: ibn-al-arabi-al-lughawi
name:
  ar: ابن الأعرابي اللغوي
  en: Ibn al-A'rabi al-Lughawi
died: 231
prominence: 2
aliases:
  known-as:
    - ابن الأعرابي
  full:
    - محمد بن زياد
  kunya:
    - أبو عبد الله
  nisba:
    - الكوفي
ids:
  shamela: 844
  openiti: 0231IbnZiyadAcrabi
  wikidata: Q11926357
  viaf: "305409071"
  tdv: ibnul-arabi-ebu-abdullah
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
