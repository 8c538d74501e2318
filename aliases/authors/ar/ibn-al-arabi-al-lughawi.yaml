id: ibn-al-arabi-al-lughawi
name:
  ar: ابن الأعرابي اللغوي
  en: Ibn al-A'rabi al-Lughawi
born: 150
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
  - work: kahhala
    at: 10/11
    for:
      - born
      - died
  - work: hadiyya
    at: 2/12
    for:
      - name
      - died
  - work: tdv
    at: ibnul-arabi-ebu-abdullah
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
