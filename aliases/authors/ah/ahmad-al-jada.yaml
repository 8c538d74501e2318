id: ahmad-al-jada
name:
  ar: أحمد الجدع
  en: Ahmad al-Jada
died: 1433
prominence: 1
ids:
  shamela: 1437
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
