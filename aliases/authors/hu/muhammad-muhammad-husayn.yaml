id: muhammad-muhammad-husayn
name:
  ar: محمد محمد حسين
  en: Muhammad Muhammad Husayn
died: 1402
prominence: 2
regions:
  - egypt
ids:
  shamela: 2602
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
