id: muhammad-nasib-al-rifai
name:
  ar: محمد نسيب الرفاعي
  en: Muhammad Nasib al-Rifa'i
died: 1413
prominence: 1
regions:
  - syria
ids:
  shamela: 2418
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
