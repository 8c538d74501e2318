id: muhammad-hamid-al-fiqi
name:
  ar: محمد حامد الفقي
  en: Muhammad Hamid al-Fiqi
died: 1378
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - حامد الفقي
ids:
  shamela: 1505
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
