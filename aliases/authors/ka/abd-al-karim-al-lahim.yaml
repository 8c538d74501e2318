id: abd-al-karim-al-lahim
name:
  ar: عبد الكريم اللاحم
  en: Abd al-Karim al-Lahim
died: 1438
prominence: 1
ids:
  shamela: 611
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
