id: muhammad-uzayr-shams
name:
  ar: محمد عزير شمس
  en: Muhammad Uzayr Shams
died: 1444
prominence: 2
ids:
  shamela: 2757
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
