id: muhammad-ajmal-al-islahi
name:
  ar: محمد أجمل الإصلاحي
  en: Muhammad Ajmal al-Islahi
prominence: 2
aliases:
  nisba:
    - الإصلاحي
ids:
  shamela: 1581
review:
  status: model-labelled
