id: muhammad-al-zuhayli
name:
  ar: محمد مصطفى الزحيلي
  en: Muhammad Mustafa al-Zuhayli
prominence: 2
aliases:
  known-as:
    - محمد الزحيلي
  full:
    - محمد بن مصطفى
  nisba:
    - الزحيلي
ids:
  shamela: 1353
review:
  status: model-labelled
