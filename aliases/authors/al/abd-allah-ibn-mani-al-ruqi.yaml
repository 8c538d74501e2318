id: abd-allah-ibn-mani-al-ruqi
name:
  ar: عبد الله بن مانع الروقي
  en: Abd Allah ibn Mani al-Ruqi
prominence: 1
aliases:
  nisba:
    - الروقي
ids:
  shamela: 2680
review:
  status: model-labelled
