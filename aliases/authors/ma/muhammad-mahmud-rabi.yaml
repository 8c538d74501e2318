id: muhammad-mahmud-rabi
name:
  ar: محمد محمود ربيع
  en: Muhammad Mahmud Rabi
prominence: 1
ids:
  shamela: 2005
review:
  status: model-labelled
