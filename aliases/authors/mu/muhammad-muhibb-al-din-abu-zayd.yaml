id: muhammad-muhibb-al-din-abu-zayd
name:
  ar: محمد محب الدين أبو زيد
  en: Muhammad Muhibb al-Din Abu Zayd
prominence: 1
ids:
  shamela: 1433
review:
  status: model-labelled
