id: nahar-al-utaybi
name:
  ar: نهار العتيبي
  en: Nahar al-Utaybi
prominence: 1
aliases:
  nisba:
    - العتيبي
ids:
  shamela: 1921
review:
  status: model-labelled
