id: bari-irfan-tawfiq
name:
  ar: بارع عرفان توفيق
  en: Bari Irfan Tawfiq
prominence: 1
ids:
  shamela: 508
review:
  status: model-labelled
