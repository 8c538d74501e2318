id: sumayya-al-sayyid-uthman
name:
  ar: سمية السيد عثمان
  en: Sumayya al-Sayyid Uthman
prominence: 1
ids:
  shamela: 2399
review:
  status: model-labelled
