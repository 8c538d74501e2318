id: muhammad-ibn-tahir-al-barzanji
name:
  ar: محمد بن طاهر البرزنجي
  en: Muhammad ibn Tahir al-Barzanji
prominence: 1
aliases:
  nisba:
    - البرزنجي
ids:
  shamela: 3048
review:
  status: model-labelled
