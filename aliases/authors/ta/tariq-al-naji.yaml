id: tariq-al-naji
name:
  ar: طارق آل ناجي
  en: Tariq Al Naji
died: 1432
prominence: 1
ids:
  shamela: 2573
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
