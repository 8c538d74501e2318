id: abu-abd-al-rahman-al-misri
name:
  ar: أبو عبد الرحمن المصري
  en: Abu Abd al-Rahman al-Misri
prominence: 1
ids:
  shamela: 196
review:
  status: model-labelled
