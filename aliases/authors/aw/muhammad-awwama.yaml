id: muhammad-awwama
name:
  ar: محمد عوامة
  en: Muhammad Awwama
prominence: 2
aliases:
  nisba:
    - الحلبي
    - الحنفي
review:
  status: model-labelled
