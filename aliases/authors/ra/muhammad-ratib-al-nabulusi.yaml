id: muhammad-ratib-al-nabulusi
name:
  ar: محمد راتب النابلسي
  en: Muhammad Ratib al-Nabulusi
prominence: 2
regions:
  - syria
aliases:
  known-as:
    - راتب النابلسي
ids:
  shamela: 1443
review:
  status: model-labelled
