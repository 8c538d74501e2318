id: iman-bint-salim-qabus
name:
  ar: إيمان بنت سالم قبوس
  en: Iman bint Salim Qabus
prominence: 1
ids:
  shamela: 2950
review:
  status: model-labelled
