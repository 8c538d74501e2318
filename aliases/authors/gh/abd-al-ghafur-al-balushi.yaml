id: abd-al-ghafur-al-balushi
name:
  ar: عبد الغفور البلوشي
  en: Abd al-Ghafur al-Balushi
prominence: 1
aliases:
  nisba:
    - البلوشي
ids:
  shamela: 1571
review:
  status: model-labelled
