id: muhammad-al-hammami
name:
  ar: محمد الهمامي
  en: Muhammad al-Hammami
prominence: 1
aliases:
  nisba:
    - الهمامي
ids:
  shamela: 3148
review:
  status: model-labelled
