id: faruq-hamada
name:
  ar: فاروق حمادة
  en: Faruq Hamada
prominence: 1
ids:
  shamela: 1525
review:
  status: model-labelled
