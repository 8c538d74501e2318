id: muhammad-hasan-jabal
name:
  ar: محمد حسن جبل
  en: Muhammad Hasan Jabal
died: 1436
prominence: 2
regions:
  - egypt
ids:
  shamela: 2876
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
