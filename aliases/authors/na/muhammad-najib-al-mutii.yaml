id: muhammad-najib-al-mutii
name:
  ar: محمد نجيب المطيعي
  en: Muhammad Najib al-Muti'i
died: 1406 or 1407
prominence: 2
aliases:
  nisba:
    - المطيعي
ids:
  shamela: 1343
review:
  status: model-labelled
