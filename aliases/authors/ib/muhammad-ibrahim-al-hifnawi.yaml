id: muhammad-ibrahim-al-hifnawi
name:
  ar: محمد إبراهيم الحفناوي
  en: Muhammad Ibrahim al-Hifnawi
prominence: 1
aliases:
  nisba:
    - الحفناوي
ids:
  shamela: 2487
review:
  status: model-labelled
