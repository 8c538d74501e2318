id: muhammad-ibn-zafir-al-shahri
name:
  ar: محمد بن ظافر الشهري
  en: Muhammad ibn Zafir al-Shahri
prominence: 1
aliases:
  nisba:
    - الشهري
ids:
  shamela: 1569
review:
  status: model-labelled
