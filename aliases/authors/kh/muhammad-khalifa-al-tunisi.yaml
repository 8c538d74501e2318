id: muhammad-khalifa-al-tunisi
name:
  ar: محمد خليفة التونسي
  en: Muhammad Khalifa al-Tunisi
died: 1408
prominence: 1
regions:
  - egypt
ids:
  shamela: 2468
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
