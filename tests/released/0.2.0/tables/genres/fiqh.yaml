id: fiqh
name:
  ar: الفقه
  en: Law
  translit: al-Fiqh
prominence: 5
ids:
  shamela: 18
review:
  status: model-labelled
