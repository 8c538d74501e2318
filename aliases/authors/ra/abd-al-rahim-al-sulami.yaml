id: abd-al-rahim-al-sulami
name:
  ar: عبد الرحيم السلمي
  en: Abd al-Rahim al-Sulami
prominence: 1
aliases:
  nisba:
    - السلمي
ids:
  shamela: 2364
review:
  status: model-labelled
