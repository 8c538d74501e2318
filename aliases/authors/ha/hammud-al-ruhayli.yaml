id: hammud-al-ruhayli
name:
  ar: حمود الرحيلي
  en: Hamud al-Ruhayli
prominence: 1
ids:
  shamela: 962
review:
  status: model-labelled
