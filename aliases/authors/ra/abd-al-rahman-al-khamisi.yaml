id: abd-al-rahman-al-khamisi
name:
  ar: عبد الرحمن الخميسي
  en: Abd al-Rahman al-Khamisi
prominence: 1
aliases:
  nisba:
    - الخميسي
ids:
  shamela: 3077
review:
  status: model-labelled
