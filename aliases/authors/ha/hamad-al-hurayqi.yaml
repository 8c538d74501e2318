id: hamad-al-hurayqi
name:
  ar: حمد الحريقي
  en: Hamad al-Hurayqi
prominence: 1
aliases:
  nisba:
    - الحريقي
ids:
  shamela: 2751
review:
  status: model-labelled
