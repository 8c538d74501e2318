id: muhammad-mahrus-al-shinnawi
name:
  ar: محمد محروس الشناوي
  en: Muhammad Mahrus al-Shinnawi
prominence: 1
aliases:
  nisba:
    - الشناوي
ids:
  shamela: 2060
review:
  status: model-labelled
