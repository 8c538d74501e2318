id: fahd-al-ajlan
name:
  ar: فهد العجلان
  en: Fahd al-Ajlan
prominence: 1
ids:
  shamela: 2784
review:
  status: model-labelled
