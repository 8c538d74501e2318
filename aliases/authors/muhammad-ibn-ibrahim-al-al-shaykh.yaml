id: muhammad-ibn-ibrahim-al-al-shaykh
name:
  ar: محمد بن إبراهيم آل الشيخ
  en: Muhammad ibn Ibrahim Al al-Shaykh
died: 1389
prominence: 3
aliases:
  full:
    - محمد بن إبراهيم بن عبد اللطيف
  nisba:
    - آل الشيخ
ids:
  shamela: 591
  openiti: 1389MuhammadAlShaykh
  wikidata: Q552342
review:
  status: model-labelled
