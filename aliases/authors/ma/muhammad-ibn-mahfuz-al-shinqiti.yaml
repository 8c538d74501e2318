id: muhammad-ibn-mahfuz-al-shinqiti
name:
  ar: محمد بن محفوظ الشنقيطي
  en: Muhammad ibn Mahfuz al-Shinqiti
prominence: 1
aliases:
  nisba:
    - الشنقيطي
ids:
  shamela: 2519
review:
  status: model-labelled
