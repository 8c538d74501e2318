id: muhammad-awwama
name:
  ar: محمد عوامة
  en: Muhammad Awwama
prominence: 2
school: hanafi
aliases:
  nisba:
    - الحلبي
    - الحنفي
review:
  status: model-labelled
