id: al-diwani-al-wasiti
name:
  ar: الديواني الواسطي
  en: al-Diwani al-Wasiti
born: 663
died: 743
prominence: 1
aliases:
  full:
    - علي بن أبي محمد بن أبي سعد
ids:
  shamela: 2976
  openiti: 0743Diwani
sources:
  - work: kahhala
    at: 7/199
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/718
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
