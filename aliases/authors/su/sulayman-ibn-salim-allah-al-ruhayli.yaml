id: sulayman-ibn-salim-allah-al-ruhayli
name:
  ar: سليمان بن سليم الله الرحيلي
  en: Sulayman ibn Salim Allah al-Ruhayli
prominence: 2
regions:
  - hijaz
aliases:
  known-as:
    - سليمان الرحيلي
  nisba:
    - الرحيلي
ids:
  shamela: 2114
review:
  status: model-labelled
