id: muhammad-tahir-al-jawabi
name:
  ar: محمد طاهر الجوابي
  en: Muhammad Tahir al-Jawabi
died: 1433
prominence: 1
ids:
  shamela: 2038
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
