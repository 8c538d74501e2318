id: muhammad-al-arabi-al-qarawi
name:
  ar: محمد العربي القروي
  en: Muhammad al-Arabi al-Qarawi
prominence: 1
school: maliki
aliases:
  nisba:
    - القروي
ids:
  shamela: 1789
review:
  status: model-labelled
