id: jilan-ibn-khidr-al-arusi
name:
  ar: جيلان بن خضر العروسي
  en: Jilan ibn Khidr al-Arusi
prominence: 1
aliases:
  nisba:
    - العروسي
ids:
  shamela: 3041
review:
  status: model-labelled
