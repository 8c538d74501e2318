id: al-bardiji
name:
  ar: البرديجي
  en: al-Bardiji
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
