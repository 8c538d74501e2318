id: yusuf-al-awda
name:
  ar: يوسف العودة
  en: Yusuf al-Awda
prominence: 1
ids:
  shamela: 3179
review:
  status: model-labelled
