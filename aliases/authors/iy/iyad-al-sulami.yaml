id: iyad-al-sulami
name:
  ar: عياض السلمي
  en: Iyad al-Sulami
prominence: 2
aliases:
  full:
    - عياض بن نامي
  nisba:
    - السلمي
ids:
  shamela: 2292
review:
  status: model-labelled
