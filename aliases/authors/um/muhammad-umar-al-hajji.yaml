id: muhammad-umar-al-hajji
name:
  ar: محمد عمر الحاجي
  en: Muhammad Umar al-Hajji
prominence: 1
ids:
  shamela: 2464
review:
  status: model-labelled
