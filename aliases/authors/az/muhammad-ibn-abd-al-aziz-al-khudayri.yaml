id: muhammad-ibn-abd-al-aziz-al-khudayri
name:
  ar: محمد بن عبد العزيز الخضيري
  en: Muhammad ibn Abd al-Aziz al-Khudayri
prominence: 1
aliases:
  nisba:
    - الخضيري
ids:
  shamela: 2719
review:
  status: model-labelled
