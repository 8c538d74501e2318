id: hammud-al-ruhayli
name:
  ar: حمود الرحيلي
  en: Hammud al-Ruhayli
prominence: 1
ids:
  shamela: 962
review:
  status: model-labelled
