id: abu-bakr-ahmad-al-sayyid
name:
  ar: أبو بكر أحمد السيد
  en: Abu Bakr Ahmad al-Sayyid
prominence: 1
ids:
  shamela: 2118
review:
  status: model-labelled
