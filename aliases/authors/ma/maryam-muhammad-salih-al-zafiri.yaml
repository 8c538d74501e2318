id: maryam-muhammad-salih-al-zafiri
name:
  ar: مريم محمد صالح الظفيري
  en: Maryam Muhammad Salih al-Zafiri
prominence: 1
aliases:
  nisba:
    - الظفيري
ids:
  shamela: 2637
review:
  status: model-labelled
