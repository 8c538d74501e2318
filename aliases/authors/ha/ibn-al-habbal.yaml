id: ibn-al-habbal
name:
  ar: ابن الحبال
  en: Ibn al-Habbal
died: 744
prominence: 1
ids:
  shamela: 371
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
