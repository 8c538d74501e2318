id: al-bardiji
name:
  ar: البرديجي
  en: al-Bardiji
born: 230
died: 301
prominence: 2
aliases:
  full:
    - أحمد بن هارون بن روح
  kunya:
    - أبو بكر
ids:
  shamela: 686
  openiti: 0301Bardiji
  tdv: berdici
sources:
  - work: kahhala
    at: 2/198
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/56
    for:
      - name
      - died
  - work: tdv
    at: berdici
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
