id: faruq-abu-zayd
name:
  ar: فاروق أبو زيد
  en: Faruq Abu Zayd
prominence: 1
ids:
  shamela: 1981
review:
  status: model-labelled
