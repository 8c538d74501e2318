id: muhammad-ibn-rajab-al-khuli
name:
  ar: محمد بن رجب الخولي
  en: Muhammad ibn Rajab al-Khuli
prominence: 1
aliases:
  nisba:
    - الخولي
ids:
  shamela: 2968
review:
  status: model-labelled
