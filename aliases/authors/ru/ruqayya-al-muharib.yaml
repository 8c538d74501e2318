id: ruqayya-al-muharib
name:
  ar: رقية المحارب
  en: Ruqayya al-Muharib
prominence: 1
ids:
  shamela: 1411
review:
  status: model-labelled
