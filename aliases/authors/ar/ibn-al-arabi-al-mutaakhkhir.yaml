id: ibn-al-arabi-al-mutaakhkhir
name:
  ar: ابن العربي المتأخر
  en: Ibn al-Arabi al-Muta'akhkhir
died: 617
prominence: 1
ids:
  shamela: 2520
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
