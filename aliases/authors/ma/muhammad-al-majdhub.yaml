id: muhammad-al-majdhub
name:
  ar: محمد المجذوب
  en: Muhammad al-Majdhub
died: 1420
prominence: 1
ids:
  shamela: 2100
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
