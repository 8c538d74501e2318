id: abd-al-rahman-al-matrudi
name:
  ar: عبد الرحمن المطرودي
  en: Abd al-Rahman al-Matrudi
prominence: 1
aliases:
  nisba:
    - المطرودي
ids:
  shamela: 1948
review:
  status: model-labelled
